/** Reads and writes scene files, and finds the built-in ones. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.scene.yaml;

import org.jspecify.annotations.NullMarked;
