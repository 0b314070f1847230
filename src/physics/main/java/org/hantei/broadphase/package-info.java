/** Boxes in, overlapping pairs out: one file per algorithm. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.broadphase;

import org.jspecify.annotations.NullMarked;
