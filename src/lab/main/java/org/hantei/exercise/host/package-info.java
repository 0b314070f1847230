/** Compiles a student's file, runs it as an engine, and marks it. Public for Hantei's own use. */
@NullMarked
package org.hantei.exercise.host;

import org.jspecify.annotations.NullMarked;
