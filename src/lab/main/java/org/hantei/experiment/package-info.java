/** Runs, comparisons and searches, which return immutable results. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.experiment;

import org.jspecify.annotations.NullMarked;
