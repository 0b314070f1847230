/**
 * The comparison screen's panes: one for each engine, or an overlay of all. Public for Hantei's own use; it may change.
 */
@NullMarked
package org.hantei.ui.pane;

import org.jspecify.annotations.NullMarked;
