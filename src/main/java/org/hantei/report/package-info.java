/** Results as tables, JSON, CSV, Markdown and HTML. Public for Hantei's own use; the formats are what stay. */
@NullMarked
package org.hantei.report;

import org.jspecify.annotations.NullMarked;
