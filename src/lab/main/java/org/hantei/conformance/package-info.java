/**
 * The clauses of the engine contract, and the check of an engine against them. Public for Hantei's own use; it may
 * change.
 */
@NullMarked
package org.hantei.conformance;

import org.jspecify.annotations.NullMarked;
