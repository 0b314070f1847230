/** Arguments in, one call, output out. Only {@code Main} is public, for the launcher. */
@NullMarked
package org.hantei.cli;

import org.jspecify.annotations.NullMarked;
