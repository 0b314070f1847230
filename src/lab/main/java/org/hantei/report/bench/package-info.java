/** The report on a results folder: one section for each suite. Public for Hantei's own use; it may change. */
@NullMarked
package org.hantei.report.bench;

import org.jspecify.annotations.NullMarked;
