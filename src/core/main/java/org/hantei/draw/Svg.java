package org.hantei.draw;

import java.util.Locale;
import org.hantei.text.Text;

/** A picture as SVG text. Charting libraries draw through AWT, which needs fonts that a bare server lacks. */
public final class Svg {
    private final StringBuilder text = new StringBuilder();

    public Svg(double width, double height, String title) {
        add(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %.0f %.0f\" width=\"%1$.0f\" role=\"img\" font-family=\"Inter, Helvetica, Arial, sans-serif\">",
                width, height);
        add("<title>%s</title><rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>", Text.html(title));
    }

    public void heading(double x, double y, String words) {
        add(
                "<text x=\"%.1f\" y=\"%.1f\" font-size=\"17\" font-weight=\"600\" fill=\"#1f2430\">%s</text>",
                x, y, Text.html(words));
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
    void add(String format, Object... values) {
        text.append(String.format(Locale.ROOT, format, values)).append('\n');
    }

    void text(double x, double y, String anchor, double size, String colour, String words) {
        add(
                "<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"%s\" font-size=\"%.1f\" fill=\"%s\">%s</text>",
                x, y, anchor, size, colour, Text.html(words));
    }

    public String finish() {
        return text + "</svg>\n";
    }
}
