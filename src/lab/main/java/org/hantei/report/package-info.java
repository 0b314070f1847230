/** What each command prints: results as tables, JSON and CSV. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.report;

import org.jspecify.annotations.NullMarked;
