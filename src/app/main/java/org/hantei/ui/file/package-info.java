/** Opening and saving from the comparison screen. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.ui.file;

import org.jspecify.annotations.NullMarked;
