/**
 * The engines of one run: the built-in ones, and those of plug-ins. Only this package loads users' code. Public for
 * Hantei's own use; it may change.
 */
@NullMarked
package org.hantei.plugin;

import org.jspecify.annotations.NullMarked;
