package org.hantei.ui.lesson;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.hantei.lesson.question.Mark;
import org.hantei.lesson.question.Question;
import org.hantei.ui.widget.Widgets;

/** One question, with the controls to answer it and the feedback on the last answer. */
final class QuestionCard {
    final VBox node;
    /** Whether the student got it right without being shown the answer. */
    final BooleanProperty solved = new SimpleBooleanProperty();

    private final Question question;
    private final Consumer<Question.Watch> watch;
    private final Label feedback = Widgets.paragraph("", "feedback");
    private final Hyperlink reveal = new Hyperlink("Show the answer");
    private boolean revealed;

    QuestionCard(int number, Question question, Consumer<Question.Watch> watch) {
        this.question = question;
        this.watch = watch;
        String lead = question.kind() == Question.Kind.PREDICT ? "Predict, and then watch. " : "";
        node = Widgets.styled(new VBox(Widgets.paragraph(number + ". " + lead + question.ask(), "prose")), "question");
        node.setId("question-" + number);
        if (question.isMarked()) {
            node.getChildren().add(question.kind() == Question.Kind.TYPE ? field() : choices());
        }
        node.getChildren().addAll(feedback, reveal);
        reveal.setOnAction(event -> {
            revealed = true;
            say(question.solution(), Mark.Result.UNMARKED);
            Widgets.show(reveal, false);
        });
        Widgets.show(feedback, false);
        // A marked question offers its answer only after an attempt.
        Widgets.show(reveal, !question.isMarked());
    }

    private Node field() {
        TextField field = new TextField();
        field.setPrefColumnCount(9);
        field.setPromptText("Your answer");
        field.setAccessibleText(question.ask());
        field.setOnAction(event -> answer(field.getText()));
        return Widgets.row("plain", field, Widgets.button("Check", () -> answer(field.getText())));
    }

    private Node choices() {
        FlowPane choices = Widgets.styled(new FlowPane(), "answers");
        for (String text : question.choices()) {
            Button choice = new Button(text);
            choice.setMnemonicParsing(false);
            choice.setWrapText(true);
            choice.setMinHeight(Button.USE_PREF_SIZE);
            choice.setOnAction(event -> {
                boolean right = answer(text) == Mark.Result.RIGHT;
                choice.getStyleClass().removeAll(Styles.SUCCESS, Styles.DANGER, Styles.BUTTON_OUTLINED);
                choice.getStyleClass().addAll(right ? Styles.SUCCESS : Styles.DANGER, Styles.BUTTON_OUTLINED);
                choice.setText((right ? "✓ " : "✗ ") + text);
            });
            choices.getChildren().add(choice);
        }
        // Long choices go one to a line, where they can wrap.
        return question.choices().stream().allMatch(text -> text.length() <= 20)
                ? choices
                : Widgets.styled(new VBox(choices.getChildren().toArray(Node[]::new)), "answers");
    }

    private Mark.Result answer(String response) {
        Mark mark = question.mark(response);
        say(mark.feedback(), mark.result());
        if (mark.result() != Mark.Result.UNMARKED) {
            solved.set(solved.get() || (mark.result() == Mark.Result.RIGHT && !revealed));
            Widgets.show(reveal, mark.result() == Mark.Result.WRONG);
            Optional.ofNullable(question.watch()).ifPresent(watch);
        }
        return mark.result();
    }

    private void say(String text, Mark.Result result) {
        feedback.setText(text);
        feedback.pseudoClassStateChanged(Styles.STATE_SUCCESS, result == Mark.Result.RIGHT);
        feedback.pseudoClassStateChanged(Styles.STATE_DANGER, result == Mark.Result.WRONG);
        Widgets.show(feedback, true);
    }
}
