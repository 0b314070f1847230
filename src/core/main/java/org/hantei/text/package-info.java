/** The versions of Hantei and its libraries, as the build wrote them. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.text;

import org.jspecify.annotations.NullMarked;
