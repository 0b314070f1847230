/** Shapes, hit tests and overlap depth. Units are pixels, y points down, and a shape is centred on its bounds. */
@NullMarked
package org.hantei.geometry;

import org.jspecify.annotations.NullMarked;
