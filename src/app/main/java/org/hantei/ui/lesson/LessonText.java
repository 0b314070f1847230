package org.hantei.ui.lesson;

import atlantafx.base.theme.Styles;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableDoubleValue;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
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

/** A lesson's text above the code of the side that is showing; or the code alone; or its questions. */
final class LessonText {
    /** The most of the height that the code may take. */
    private static final double CODE_SHARE = 0.46;
    /** With less room than this, as under large text, the code is only on its own tab. */
    private static final double TAB_HEIGHTS_FOR_BOTH = 12;

    private static final double SCROLL_BAR = 12;
    /** Half of a letter's width, so that deep code has room. */
    private static final double INDENT_EMS = 0.3;

    private static final List<Tab> TABS = List.of(Tab.values());
    private static final int HANGING_LETTERS = 3;

    private final VBox words = Widgets.styled(new VBox(), "lesson-text");
    private final ScrollPane page = Widgets.scrolling(words);
    private final VBox code = Widgets.styled(new VBox(), "code");
    private final ScrollPane codePane = Widgets.styled(Widgets.scrolling(code), "code-pane");
    private final VBox tableHolder = new VBox();
    private final VBox questions = Widgets.styled(new VBox(), "lesson-text");
    private final ScrollPane questionPane = Widgets.scrolling(questions);
    private final ObjectProperty<Tab> tab = new SimpleObjectProperty<>(Tab.LESSON);
    private final HBox tabs = Widgets.styled(Widgets.segments(TABS, each -> each.title, tab), "tabs", "lesson-tabs");
    /** Answers are kept while the window is open. */
    private final IdentityHashMap<Lesson, List<QuestionCard>> cards = new IdentityHashMap<>();

    private final Consumer<Question.Watch> watch;
    private List<QuestionCard> shownCards = List.of();
    final Pane node = new Pane(tabs, page, codePane, questionPane) {
        @Override
        protected void layoutChildren() {
            double width = getWidth() - 1;
            double top = Math.ceil(tabs.prefHeight(width)) + 1;
            double height = getHeight() - top;
            double codeHeight = codeHeight(width, height, top);
            tabs.resizeRelocate(0, 1, width, top - 1);
            page.resizeRelocate(0, top, width, height - codeHeight);
            codePane.resizeRelocate(0, getHeight() - codeHeight, width, codeHeight);
            questionPane.resizeRelocate(0, top, width, height);
            page.setVisible(tab.get() == Tab.LESSON);
            codePane.setVisible(codeHeight > 0);
            questionPane.setVisible(tab.get() == Tab.QUESTIONS);
        }
    };

    private enum Tab {
        LESSON("Lesson"),
        CODE("Code"),
        QUESTIONS("Questions");

        final String title;

        Tab(String title) {
            this.title = title;
        }
    }

    /** {@code watch} shows the outcome of a prediction. */
    LessonText(ObservableDoubleValue tableTextSize, Consumer<Question.Watch> watch) {
        Widgets.sized(tableHolder, tableTextSize);
        this.watch = watch;
        node.getStyleClass().add("lesson-side");
        node.setMinSize(0, 0);
        button(Tab.QUESTIONS).setId("questions");
        Widgets.onChange(node::requestLayout, tab);
    }

    private ToggleButton button(Tab of) {
        return (ToggleButton) tabs.getChildren().get(TABS.indexOf(of));
    }

    private double codeHeight(double width, double height, double tabHeight) {
        if (tab.get() != Tab.LESSON) {
            return tab.get() == Tab.CODE ? height : 0;
        }
        return code.getChildren().isEmpty() || height < TAB_HEIGHTS_FOR_BOTH * tabHeight
                ? 0
                : Math.min(Math.ceil(code.prefHeight(width - SCROLL_BAR)) + 2, Math.rint(CODE_SHARE * height));
    }

    /** Goes to the next tab that the lesson has. */
    void nextTab() {
        do {
            tab.set(TABS.get((TABS.indexOf(tab.get()) + 1) % TABS.size()));
        } while (!button(tab.get()).isVisible());
    }

    void show(Lesson lesson) {
        words.getChildren().clear();
        for (int index = 0; index < lesson.text().size(); index++) {
            words.getChildren().add(Widgets.paragraph(lesson.text().get(index), "prose"));
            if (index == 0 && !lesson.table().isEmpty()) {
                tableHolder.getChildren().setAll(List.of(table(lesson.table())));
                words.getChildren().add(tableHolder);
            }
        }
        shownCards = cards.computeIfAbsent(lesson, this::cardsOf);
        questions
                .getChildren()
                .setAll(shownCards.stream().map(card -> card.node).toList());
        Widgets.show(button(Tab.QUESTIONS), !shownCards.isEmpty());
        showScore();
        tab.set(Tab.LESSON);
        page.setVvalue(0);
        questionPane.setVvalue(0);
    }

    private List<QuestionCard> cardsOf(Lesson lesson) {
        List<QuestionCard> made = IntStream.range(0, lesson.questions().size())
                .mapToObj(
                        index -> new QuestionCard(index + 1, lesson.questions().get(index), watch))
                .toList();
        made.forEach(card -> Widgets.onChange(this::showScore, card.solved));
        return made;
    }

    private void showScore() {
        long solved = shownCards.stream().filter(card -> card.solved.get()).count();
        button(Tab.QUESTIONS)
                .setText(Tab.QUESTIONS.title + " (" + (solved == 0 ? "" : solved + " of ") + shownCards.size() + ")");
    }

    private static GridPane table(List<List<String>> rows) {
        GridPane table = Widgets.styled(new GridPane(), "lesson-table");
        for (int column = 0; column < rows.get(0).size(); column++) {
            ColumnConstraints width = new ColumnConstraints();
            width.setPercentWidth(column == 0 ? 22 : 78.0 / (rows.get(0).size() - 1));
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
