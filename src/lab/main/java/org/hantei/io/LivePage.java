package org.hantei.io;

import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hantei.text.Text;

/** One HTML file that holds its own style and Hantei's script, so that it runs offline and makes no request. */
public final class LivePage {
    /** The module {@code src/web} compiles it. */
    private static final String SCRIPT = "/org/hantei/web/hantei.js";

    private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");

    private LivePage() {}

    /** False where the classes were compiled without Maven, as by an IDE. Pages then have their text and pictures alone. */
    public static boolean hasScript() {
        return LivePage.class.getResource(SCRIPT) != null;
    }

    /**
     * The whole file.
     *
     * @param style CSS to add to what all live pages share
     * @param body markup that the caller has already made safe
     */
    public static String html(String title, boolean dark, String style, String body) {
        String script = hasScript() ? TextFiles.resource(LivePage.class, SCRIPT) : "function main() {}";
        return fill(
                LivePage.class,
                "live.html",
                Map.of(
                        "title",
                        Text.html(title),
                        "theme",
                        dark ? "dark" : "light",
                        "style",
                        TextFiles.resource(LivePage.class, "live.css") + style,
                        "script",
                        script,
                        "body",
                        body));
    }

    /** A resource with each {@code {{name}}} replaced by markup. What is put in is not searched again. */
    public static String fill(Class<?> owner, String template, Map<String, String> markup) {
        return SLOT.matcher(TextFiles.resource(owner, template))
                .replaceAll(slot ->
                        Matcher.quoteReplacement(Objects.requireNonNull(markup.get(slot.group(1)), slot.group())));
    }
}
