package org.hantei.web;

import java.util.Locale;
import org.hantei.lesson.question.Mark;
import org.hantei.lesson.question.Question;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** Marks a question's form, and sets up the exhibit once a prediction is made. */
final class QuestionView {
    private QuestionView() {}

    static void attach(HTMLElement form, @Nullable ExhibitView exhibit) {
        Question question = Packed.read(form.getAttribute("data-question"), Question.class);
        HTMLElement feedback = form.querySelector(".feedback");
        Dom.on(form, "input", event -> show(feedback, "", ""));
        Dom.on(form, "submit", event -> {
            event.preventDefault();
            String response = responseIn(form, question);
            Mark mark = question.mark(response);
            show(feedback, mark.feedback(), mark.result().name().toLowerCase(Locale.ROOT));
            Question.Watch watch = question.watch();
            if (watch != null && exhibit != null && !response.isEmpty()) {
                exhibit.watch(watch);
                form.querySelector(".watch").setHidden(false);
            }
        });
        Dom.onClick(form, ".watch", () -> {
            Question.Watch watch = question.watch();
            if (watch != null && exhibit != null) {
                exhibit.watch(watch);
                exhibit.reveal();
            }
        });
    }

    /** A choice goes by its index, so that it is marked the same after the browser has translated it. */
    private static String responseIn(HTMLElement form, Question question) {
        HTMLInputElement field = (HTMLInputElement) form.querySelector("input[type=text], input:checked");
        if (field == null) {
            return "";
        }
        return question.choices().isEmpty()
                ? field.getValue()
                : question.choices().get(Integer.parseInt(field.getValue()));
    }

    private static void show(HTMLElement feedback, String text, String result) {
        Dom.setText(feedback, text);
        feedback.setClassName("feedback " + result);
    }
}
