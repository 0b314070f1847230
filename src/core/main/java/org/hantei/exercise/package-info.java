/** What a student writes against: one method in one file, loaded with {@code --plugin FILE.java}. */
@NullMarked
package org.hantei.exercise;

import org.jspecify.annotations.NullMarked;
