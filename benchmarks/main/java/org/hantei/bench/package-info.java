/** The JMH benchmarks, and what plans, runs and records them. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.bench;

import org.jspecify.annotations.NullMarked;
