/** The default response: contacts, their solver, impacts and sleep. Public for Hantei's own use. */
@NullMarked
package org.hantei.engine.aabb.solver;

import org.jspecify.annotations.NullMarked;
