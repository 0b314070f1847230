package org.hantei.lesson.question;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hantei.lesson.question.Mark.Result;
import org.jspecify.annotations.Nullable;

/**
 * A question at the end of a lesson.
 *
 * @param answers the choices in order; or, for {@link Kind#TYPE}, the accepted answers and the common wrong ones
 * @param within how far a typed number may be from an answer's
 * @param explanation the worked answer; empty if the answers were left out
 * @param watch what the exhibit shows once a prediction is made; null for the other kinds
 */
public record Question(
        Kind kind,
        String ask,
        List<Answer> answers,
        double within,
        String explanation,
        @Nullable Watch watch) {
    public enum Kind {
        /** The student picks an outcome, and then watches it on the exhibit. */
        PREDICT,
        /** The student types numbers or a word. */
        TYPE,
        PICK,
        /** Not marked: the student reads the explanation when ready. */
        OPEN
    }

    /** {@code feedback} says why a wrong answer is wrong, and may be empty. */
    public record Answer(String text, boolean right, String feedback) {}

    /**
     * A state of the lesson's exhibit.
     *
     * @param mistake the index of the mistake, from 0
     * @param knobs values by the knob's title, for {@code Exhibit.set}
     */
    public record Watch(int mistake, boolean fixed, Map<String, Integer> knobs) {}

    /** The texts to pick from. It is empty for a typed or open question. */
    public List<String> choices() {
        return kind == Kind.TYPE
                ? List.of()
                : answers.stream().map(Answer::text).toList();
    }

    /** False for an open question, and for one whose answers were left out. */
    public boolean isMarked() {
        return answers.stream().anyMatch(Answer::right);
    }

    /** The same question with nothing in it that gives the answer away. */
    public Question withoutAnswers() {
        return new Question(
                kind,
                ask,
                choices().stream().map(text -> new Answer(text, false, "")).toList(),
                0,
                "",
                watch);
    }

    /** The right answer followed by the explanation, for "Show the answer" and for print. */
    public String solution() {
        return answers.stream()
                .filter(Answer::right)
                .findFirst()
                .map(answer -> (sentence(answer.text()) + " " + explanation).strip())
                .orElse(explanation);
    }

    private static String sentence(String text) {
        return text.endsWith(".") ? text : text + ".";
    }

    /** Marks what the student typed, or the text of the choice that they picked. */
    public Mark mark(String response) {
        if (!isMarked()) {
            return new Mark(Result.UNMARKED, "This question is not marked here.");
        }
        if (response.isBlank()) {
            return new Mark(Result.UNMARKED, kind == Kind.TYPE ? "Type an answer first." : "Pick an answer first.");
        }
        Optional<Answer> matched = match(response, true).or(() -> match(response, false));
        if (matched.isPresent() && matched.get().right()) {
            return new Mark(Result.RIGHT, ("Right. " + explanation).strip());
        }
        if (matched.isEmpty() && kind == Kind.TYPE) {
            int wanted = TypedAnswer.numbersIn(answers.get(0).text());
            if (wanted > 0 && !TypedAnswer.hasNumbers(response, wanted)) {
                return new Mark(
                        Result.UNMARKED,
                        wanted == 1 ? "Type one number." : "Type " + wanted + " numbers, separated by commas.");
            }
        }
        String why = matched.map(Answer::feedback).orElse("");
        String next = kind == Kind.PREDICT ? "Watch what happens, and try again." : "Try again.";
        return new Mark(Result.WRONG, "Not quite. " + (why.isEmpty() ? next : why));
    }

    private Optional<Answer> match(String response, boolean right) {
        return answers.stream()
                .filter(answer -> answer.right() == right)
                .filter(answer -> kind == Kind.TYPE
                        ? TypedAnswer.matches(response, answer.text(), within)
                        : answer.text().equals(response))
                .findFirst();
    }
}
