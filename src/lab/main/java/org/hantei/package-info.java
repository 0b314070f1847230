/** Comparing engines from a program. Start at {@link org.hantei.Hantei}. */
@NullMarked
package org.hantei;

import org.jspecify.annotations.NullMarked;
