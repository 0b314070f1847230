/** JMH forks that are alive together and take turns on the processor. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.bench.turns;

import org.jspecify.annotations.NullMarked;
