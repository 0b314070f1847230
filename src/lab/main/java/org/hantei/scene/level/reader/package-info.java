/** One reader for each map format. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.scene.level.reader;

import org.jspecify.annotations.NullMarked;
