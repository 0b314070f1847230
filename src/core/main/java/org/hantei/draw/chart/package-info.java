/** Charts and their axes. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.draw.chart;

import org.jspecify.annotations.NullMarked;
