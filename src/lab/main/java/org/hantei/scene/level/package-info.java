/** Turns other tools' maps into scenes. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.scene.level;

import org.jspecify.annotations.NullMarked;
