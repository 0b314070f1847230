/** Starts JavaFX and opens a window. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.ui;

import org.jspecify.annotations.NullMarked;
