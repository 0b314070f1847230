package org.hantei.ui.lesson;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.hantei.lesson.Excerpt;
import org.hantei.lesson.Lesson;
import org.hantei.lesson.question.Question;
import org.hantei.text.Text;
import org.hantei.ui.widget.Widgets;

/** A lesson's words, and under them the code of the side that is showing. */
final class LessonText {
    /** The most of the height that the code may take. */
    private static final double CODE_SHARE = 0.56;

    private static final double SCROLL_BAR = 12;
    /** Half of a letter's width, so that deep code has room. */
    private static final double INDENT_EMS = 0.3;

    private static final int HANGING_LETTERS = 3;

    private final VBox words = Widgets.styled(new VBox(), "lesson-text");
    private final ScrollPane page = Widgets.scrolling(words);
    private final VBox code = Widgets.styled(new VBox(), "code");
    private final ScrollPane codePane = Widgets.styled(Widgets.scrolling(code), "code-pane");
    final Pane node = new Pane(page, codePane) {
        @Override
        protected void layoutChildren() {
            double wanted = codePane.isManaged() ? Math.ceil(code.prefHeight(getWidth() - SCROLL_BAR)) + 2 : 0;
            double codeHeight = Math.min(wanted, Math.rint(CODE_SHARE * getHeight()));
            page.resizeRelocate(0, 1, getWidth() - 1, getHeight() - codeHeight - 1);
            codePane.resizeRelocate(0, getHeight() - codeHeight, getWidth() - 1, codeHeight);
        }
    };

    LessonText() {
        node.getStyleClass().add("lesson-side");
        node.setMinSize(0, 0);
    }

    void show(Lesson lesson) {
        words.getChildren().clear();
        for (int index = 0; index < lesson.text().size(); index++) {
            words.getChildren().add(Widgets.paragraph(lesson.text().get(index), "prose"));
            if (index == 0 && !lesson.table().isEmpty()) {
                words.getChildren().add(table(lesson.table()));
            }
        }
        if (!lesson.questions().isEmpty()) {
            words.getChildren().add(Widgets.label("Exercises", "engine-name"));
        }
        for (Question exercise : lesson.questions()) {
            Hyperlink reveal = new Hyperlink("Show the answer");
            reveal.setOnAction(event -> words.getChildren()
                    .set(
                            words.getChildren().indexOf(reveal),
                            Widgets.paragraph(exercise.solution(), "prose", Styles.SUCCESS)));
            words.getChildren().addAll(Widgets.paragraph(exercise.ask(), "prose"), reveal);
        }
        page.setVvalue(0);
    }

    private static GridPane table(List<List<String>> rows) {
        GridPane table = Widgets.styled(new GridPane(), "lesson-table");
        for (int column = 0; column < rows.get(0).size(); column++) {
            ColumnConstraints width = new ColumnConstraints();
            width.setPercentWidth(column == 0 ? 17 : 83.0 / (rows.get(0).size() - 1));
            table.getColumnConstraints().add(width);
            for (int row = 0; row < rows.size(); row++) {
                table.add(
                        Widgets.paragraph(
                                rows.get(row).get(column), row == 0 || column == 0 ? Styles.TEXT_BOLD : "plain"),
                        column,
                        row);
            }
        }
        return table;
    }

    /** A label has no hanging indent, so the first letters get a label of their own and the rest wraps beside it. */
    private static HBox hanging(String line) {
        int split = line.offsetByCodePoints(0, Math.min(HANGING_LETTERS, line.codePointCount(0, line.length())));
        return new HBox(
                Widgets.unshrinkable(Widgets.label(line.substring(0, split))),
                Widgets.paragraph(line.substring(split), "rest"));
    }

    /** Indents are padding, so that a line that wraps stays under its own start. The marked lines are brought into view. */
    void showCode(Excerpt excerpt, boolean fixed) {
        code.pseudoClassStateChanged(Styles.STATE_SUCCESS, fixed);
        code.getChildren().clear();
        for (Excerpt.Line line : excerpt.lines()) {
            String text = line.text().replace("\t", "    ");
            HBox row = Widgets.styled(hanging(Text.printable(text.strip())), line.marked() ? "marked" : "plain");
            row.setStyle("-fx-padding: 0 0.5em 0 "
                    + Text.fixed(
                            1.1
                                    + INDENT_EMS
                                            * (text.length()
                                                    - text.stripLeading().length()),
                            2) + "em;");
            code.getChildren().add(row);
        }
        Widgets.show(codePane, !excerpt.lines().isEmpty());
        node.applyCss();
        node.requestLayout();
        node.layout();
        codePane.setVvalue(IntStream.range(0, excerpt.lines().size())
                        .filter(line -> excerpt.lines().get(line).marked())
                        .average()
                        .orElse(0)
                / Math.max(1, excerpt.lines().size() - 1));
    }
}
