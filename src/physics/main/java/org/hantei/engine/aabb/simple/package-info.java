/** The responses that fit on a page. Public for Hantei's own use. */
@NullMarked
package org.hantei.engine.aabb.simple;

import org.jspecify.annotations.NullMarked;
