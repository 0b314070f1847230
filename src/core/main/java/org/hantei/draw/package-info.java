/** Pictures as shapes and text, free of JavaFX, so that the window and SVG show the same. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.draw;

import org.jspecify.annotations.NullMarked;
