/** The narrowphase: exact distances and times of impact. Public for Hantei's own use. */
@NullMarked
package org.hantei.engine.aabb.collision;

import org.jspecify.annotations.NullMarked;
