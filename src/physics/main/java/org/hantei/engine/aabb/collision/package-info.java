/** Collision detection, from fat bounds to exact distances, and what a response to it must offer. For Hantei's own use. */
@NullMarked
package org.hantei.engine.aabb.collision;

import org.jspecify.annotations.NullMarked;
