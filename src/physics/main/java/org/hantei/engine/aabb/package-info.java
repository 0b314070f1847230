/** The hand-written engine, for boxes that do not rotate and for circles. Start reading at {@code AabbWorld}. */
@NullMarked
package org.hantei.engine.aabb;

import org.jspecify.annotations.NullMarked;
