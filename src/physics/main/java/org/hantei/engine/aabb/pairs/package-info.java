/** Which bodies are near which: fat bounds, and the indexes over them. Public for Hantei's own use. */
@NullMarked
package org.hantei.engine.aabb.pairs;

import org.jspecify.annotations.NullMarked;
