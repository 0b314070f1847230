/** The model of a scene: its bodies, behaviours, rules and expectations. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.scene;

import org.jspecify.annotations.NullMarked;
