/** What the lessons are played on. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.lesson.exhibit;

import org.jspecify.annotations.NullMarked;
