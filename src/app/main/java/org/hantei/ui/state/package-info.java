/** What the comparison screen knows, apart from its controls. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.ui.state;

import org.jspecify.annotations.NullMarked;
