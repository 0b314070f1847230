/** Engines that live in another process and speak the pipe protocol. Public for Hantei's own use. */
@NullMarked
package org.hantei.adapter.pipe;

import org.jspecify.annotations.NullMarked;
