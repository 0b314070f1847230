/** Quality measures from positions alone, so no engine marks its own work. Public for Hantei's own use. */
@NullMarked
package org.hantei.referee;

import org.jspecify.annotations.NullMarked;
