/** Islands, and their sleep. Public for Hantei's own use. */
@NullMarked
package org.hantei.engine.aabb.island;

import org.jspecify.annotations.NullMarked;
