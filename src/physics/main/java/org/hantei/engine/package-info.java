/**
 * The contract that every engine meets. Units are pixels and seconds, y points down, angles are radians clockwise on
 * screen, and a position is the centre of the body's unrotated bounds.
 */
@NullMarked
package org.hantei.engine;

import org.jspecify.annotations.NullMarked;
