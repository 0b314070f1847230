/** The adapter for native Box2D, through libGDX's binding. Public for {@code ServiceLoader} only. */
@NullMarked
package org.hantei.adapter.box2d;

import org.jspecify.annotations.NullMarked;
