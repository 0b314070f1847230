/** A name or a path in; a scene, a map or a recording out. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.loader;

import org.jspecify.annotations.NullMarked;
