/** The window's running simulations, free of JavaFX. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.session;

import org.jspecify.annotations.NullMarked;
