/** The lessons' questions and their marking, shared by the window and the page. Public for Hantei's own use. */
@NullMarked
package org.hantei.lesson.question;

import org.jspecify.annotations.NullMarked;
