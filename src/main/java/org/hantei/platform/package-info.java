/** Sharing a step among threads. Public for Hantei's own use. */
@NullMarked
package org.hantei.platform;

import org.jspecify.annotations.NullMarked;
