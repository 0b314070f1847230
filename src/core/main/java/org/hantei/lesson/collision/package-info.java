/**
 * The plain code that the lessons quote and the exhibits run, both right and wrong. It is written to be read, not to be
 * fast. Public for Hantei's own use; it may change.
 */
@NullMarked
package org.hantei.lesson.collision;

import org.jspecify.annotations.NullMarked;
