package org.hantei.io;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.hantei.text.Text;

/** A report as blocks, so that one writer gives both HTML and Markdown. All text is escaped here. */
public final class Document {
    /** Markdown keeps its long tables on a page of their own. */
    private record Block(String html, String markdown, String appendix) {}

    private final List<Block> blocks = new ArrayList<>();
    private final Map<String, String> figures = new LinkedHashMap<>();
    private final Map<String, Integer> anchorUses = new HashMap<>();
    private final Map<String, String> sectionsByAnchor = new LinkedHashMap<>();
    private int contentsAt = -1;

    public void heading(int level, String text) {
        String id = level == 2 && contentsAt >= 0 ? " id=\"" + addToContents(text) + "\"" : "";
        blocks.add(new Block(
                "<h" + level + id + ">" + Text.html(text) + "</h" + level + ">\n",
                "#".repeat(level) + " " + Text.markdown(text) + "\n\n",
                ""));
    }

    /** Links to the second-level headings that follow, up to the next such list. */
    public void contents() {
        contentsAt = blocks.size();
        sectionsByAnchor.clear();
        blocks.add(new Block("", "", ""));
    }

    /** Returns the heading's anchor, which is the one that GitHub gives it in Markdown. */
    private String addToContents(String heading) {
        String name =
                heading.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9 -]", "").replace(' ', '-');
        int earlier = anchorUses.merge(name, 1, Integer::sum) - 1;
        String anchor = earlier == 0 ? name : name + "-" + earlier;
        sectionsByAnchor.put(anchor, heading);
        StringJoiner html = new StringJoiner("\n", "<nav>\n", "\n</nav>\n");
        StringJoiner markdown = new StringJoiner(" ·\n", "", "\n\n");
        sectionsByAnchor.forEach((target, title) -> {
            html.add("<a href=\"#" + target + "\">" + Text.html(title) + "</a>");
            markdown.add("[" + Text.markdown(title) + "](#" + target + ")");
        });
        blocks.set(contentsAt, new Block(html.toString(), markdown.toString(), ""));
        return anchor;
    }

    public void paragraph(String text) {
        blocks.add(new Block("<p>" + Text.html(text) + "</p>\n", Text.markdown(text) + "\n\n", ""));
    }

    /** A paragraph in small print. */
    public void note(String text) {
        blocks.add(new Block("<p class=\"note\">" + Text.html(text) + "</p>\n", Text.markdown(text) + "\n\n", ""));
    }

    /** One line to type. */
    public void command(String line) {
        blocks.add(new Block("<pre>" + Text.html(line) + "</pre>\n", "    " + Text.printable(line) + "\n\n", ""));
    }

    public void list(List<String> items) {
        if (!items.isEmpty()) {
            blocks.add(new Block(
                    items.stream()
                            .map(item -> "<li>" + Text.html(item) + "</li>\n")
                            .collect(Collectors.joining("", "<ul>\n", "</ul>\n")),
                    items.stream()
                            .map(item -> "- " + Text.markdown(item) + "\n")
                            .collect(Collectors.joining("", "", "\n")),
                    ""));
        }
    }

    public void table(Table table) {
        blocks.add(new Block("<div class=\"table\">" + table.html() + "</div>\n", table.markdown() + "\n", ""));
    }

    /** Two tables, side by side on a page that is wide enough. The first has most of the room. */
    public void tables(Table main, Table beside) {
        blocks.add(new Block(
                "<div class=\"beside\">" + main.html() + beside.html() + "</div>\n",
                main.markdown() + "\n" + beside.markdown() + "\n",
                ""));
    }

    /** A table that opens on demand. */
    public void details(String title, Table table) {
        if (!table.isEmpty()) {
            blocks.add(new Block(
                    "<details><summary>" + Text.html(title) + "</summary><div class=\"table\">" + table.html()
                            + "</div></details>\n",
                    "",
                    "## " + Text.markdown(title) + "\n\n" + table.markdown() + "\n"));
        }
    }

    /** The name is ours, never a user's, because it becomes a file name. */
    public void figure(String name, String title, String svg) {
        addFigure(name, title, svg, "<figure>" + svg + "</figure>\n");
    }

    /** The page shows the narrow picture on a phone. */
    public void figure(String name, String title, String svg, String narrow) {
        addFigure(
                name,
                title,
                svg,
                "<figure class=\"wide\">" + svg + "</figure>\n<figure class=\"narrow\">" + narrow + "</figure>\n");
    }

    private void addFigure(String name, String title, String svg, String html) {
        String file = name + ".svg";
        for (int copy = 2; figures.containsKey(file); copy++) {
            file = name + "-" + copy + ".svg";
        }
        figures.put(file, svg);
        blocks.add(new Block(html, "![" + Text.markdown(title) + "](charts/" + file + ")\n\n", ""));
    }

    /** Markup that the caller has already made safe. It has no Markdown form. */
    public void html(String markup) {
        blocks.add(new Block(markup, "", ""));
    }

    public Map<String, String> figures() {
        return figures;
    }

    public String page(String title) {
        return "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n<title>"
                + Text.html(title) + "</title>\n<style>\n" + TextFiles.resource(Document.class, "page.css")
                + "</style>\n<main>\n" + join(Block::html) + "</main>\n</html>\n";
    }

    public String markdown() {
        return join(Block::markdown);
    }

    public String appendix() {
        return join(Block::appendix);
    }

    private String join(Function<Block, String> form) {
        return blocks.stream().map(form).collect(Collectors.joining());
    }
}
