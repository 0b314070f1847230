/** Hits within a step, taken in order. Public for Hantei's own use. */
@NullMarked
package org.hantei.engine.aabb.impact;

import org.jspecify.annotations.NullMarked;
