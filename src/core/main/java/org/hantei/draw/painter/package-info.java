/** Draws a scene's bodies, joints and debug layers. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.draw.painter;

import org.jspecify.annotations.NullMarked;
