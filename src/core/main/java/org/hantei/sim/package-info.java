/** The one tick that the window, the terminal and JMH all run. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.sim;

import org.jspecify.annotations.NullMarked;
