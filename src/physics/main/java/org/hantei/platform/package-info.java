/** Threads and the heap's size, behind one interface that a build for a browser leaves out. */
@NullMarked
package org.hantei.platform;

import org.jspecify.annotations.NullMarked;
