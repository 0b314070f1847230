/** Where a scene's enemies start. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.scene.crowd;

import org.jspecify.annotations.NullMarked;
