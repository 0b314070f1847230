package org.hantei.ui.state;

import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;

/**
 * The sizes of the window's text, as multiples of the usual size. Text that can wrap or scroll always has the size that
 * the user chose. Parts that cannot do so grow only as far as the window has room for them.
 */
public final class TextSize {
    /** What the menus and toolbars need at the usual size, in px. */
    private static final double BARS_WIDTH = 1040;
    /** What four panes need at the usual size, with the bars around them, in px. */
    private static final double PANES_WIDTH = 850;

    private static final double PANES_HEIGHT = 480;

    /** For menus, toolbars, side panels and charts. */
    public final DoubleProperty bars = new SimpleDoubleProperty(1);
    /** For the panes' titles and numbers, and for tables. */
    public final DoubleProperty panes = new SimpleDoubleProperty(1);

    TextSize() {}

    /** A small window never makes the text smaller than usual. */
    public void fit(double chosen, double width, double height) {
        bars.set(Math.min(chosen, Math.max(1, width / BARS_WIDTH)));
        panes.set(Math.min(chosen, Math.max(1, Math.min(width / PANES_WIDTH, height / PANES_HEIGHT))));
    }
}
