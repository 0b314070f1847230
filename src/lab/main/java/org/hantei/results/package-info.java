/**
 * Measurements and their files, which know nothing of how they are shown. Public for Hantei's own use; it may change.
 */
@NullMarked
package org.hantei.results;

import org.jspecify.annotations.NullMarked;
