/** The lesson screen. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.ui.lesson;

import org.jspecify.annotations.NullMarked;
