/** What every collision response is given, and must offer. Public for Hantei's own use. */
@NullMarked
package org.hantei.engine.aabb.response;

import org.jspecify.annotations.NullMarked;
