/** The lessons: their text as data, and the source that they quote. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.lesson;

import org.jspecify.annotations.NullMarked;
