/** Baselines written straight against each library, with no adapter. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.bench.direct;

import org.jspecify.annotations.NullMarked;
