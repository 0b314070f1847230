/**
 * Other people's engines behind the contract, one package each, and what they share. Public for Hantei's own use; it
 * may change.
 */
@NullMarked
package org.hantei.adapter;

import org.jspecify.annotations.NullMarked;
