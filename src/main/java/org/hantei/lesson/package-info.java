/** The lessons: their text as data, and the exhibits that they are played on. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.lesson;

import org.jspecify.annotations.NullMarked;
