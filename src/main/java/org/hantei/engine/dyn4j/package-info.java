/** The adapter for dyn4j. Public for {@code ServiceLoader} only. */
@NullMarked
package org.hantei.engine.dyn4j;

import org.jspecify.annotations.NullMarked;
