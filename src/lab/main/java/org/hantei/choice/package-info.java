/** From a scene and its limits to an engine. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.choice;

import org.jspecify.annotations.NullMarked;
