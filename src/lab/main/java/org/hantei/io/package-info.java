/** Text files, atomic writes, JSON and CSV, each within its limits. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.io;

import org.jspecify.annotations.NullMarked;
