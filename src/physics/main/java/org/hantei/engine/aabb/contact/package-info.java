/** The default response's lasting contacts, filed by region. Public for Hantei's own use. */
@NullMarked
package org.hantei.engine.aabb.contact;

import org.jspecify.annotations.NullMarked;
