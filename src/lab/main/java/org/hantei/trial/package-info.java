/** The scorecard: trials against engines, and the search for a remedy. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.trial;

import org.jspecify.annotations.NullMarked;
