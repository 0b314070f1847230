/** Benchmarks of one workload compared, as words, tables and charts. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.report.bench.contest;

import org.jspecify.annotations.NullMarked;
