/** Physical laws, tested on generated scenes. Start at {@link org.hantei.law.Law}. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.law;

import org.jspecify.annotations.NullMarked;
