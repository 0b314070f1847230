/** Scenes: the model, and the reader of their files. Public for Hantei's own use; the file format is what stays. */
@NullMarked
package org.hantei.scene;

import org.jspecify.annotations.NullMarked;
