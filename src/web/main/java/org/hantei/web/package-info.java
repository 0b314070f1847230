/**
 * Core in a browser. {@link org.hantei.web.ScriptCompiler} compiles this package to one script with TeaVM, and the
 * script brings to life the HTML that the lab writes: a comparison of engines, or the course.
 */
@NullMarked
package org.hantei.web;

import org.jspecify.annotations.NullMarked;
