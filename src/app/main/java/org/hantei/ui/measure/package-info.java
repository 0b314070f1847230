/** The page that chooses an engine, finds a capacity or runs a benchmark. Public for Hantei's own use. */
@NullMarked
package org.hantei.ui.measure;

import org.jspecify.annotations.NullMarked;
