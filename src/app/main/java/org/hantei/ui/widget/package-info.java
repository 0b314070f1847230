/** The controls and the canvas pen that every screen is made of. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.ui.widget;

import org.jspecify.annotations.NullMarked;
