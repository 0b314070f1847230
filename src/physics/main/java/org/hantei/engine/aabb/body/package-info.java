/** The bodies' state in flat arrays, and the engine's tolerances. Public for Hantei's own use. */
@NullMarked
package org.hantei.engine.aabb.body;

import org.jspecify.annotations.NullMarked;
