/** The adapter for dyn4j. Public for {@code ServiceLoader} only. */
@NullMarked
package org.hantei.adapter.dyn4j;

import org.jspecify.annotations.NullMarked;
