/** The adapter for jbox2d. Public for {@code ServiceLoader} and Hantei's benchmarks only. */
@NullMarked
package org.hantei.adapter.jbox2d;

import org.jspecify.annotations.NullMarked;
