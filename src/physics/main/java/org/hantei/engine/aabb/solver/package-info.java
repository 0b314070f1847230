/** The default response, and its solver for resting contacts. Public for Hantei's own use. */
@NullMarked
package org.hantei.engine.aabb.solver;

import org.jspecify.annotations.NullMarked;
