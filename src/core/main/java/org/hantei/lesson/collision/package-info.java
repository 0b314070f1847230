/**
 * The hit tests and pair searches that the lessons teach, right and wrong. Public for Hantei's own use; it may change.
 */
@NullMarked
package org.hantei.lesson.collision;

import org.jspecify.annotations.NullMarked;
