package org.hantei.lesson;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.hantei.engine.Range;
import org.hantei.io.Node;
import org.hantei.lesson.exhibit.Exhibit;
import org.hantei.lesson.exhibit.Exhibits;
import org.hantei.lesson.exhibit.Knob;
import org.hantei.lesson.question.Mark;
import org.hantei.lesson.question.Question;
import org.hantei.lesson.question.Question.Answer;
import org.hantei.lesson.question.Question.Kind;
import org.hantei.text.Text;

/** Reads one item of a lesson's {@code exercises}. docs/teaching.md has the format. */
final class QuestionReader {
    private static final Range TOLERANCE = new Range(0, 1e9);

    private final String exhibit;
    private final int mistakes;

    QuestionReader(String exhibit, int mistakes) {
        this.exhibit = exhibit;
        this.mistakes = mistakes;
    }

    Question read(Node item) {
        item.only("ask", "answer", "type", "pick", "predict", "right", "wrong", "within", "watch");
        String ask = line(item.get("ask"));
        if (Stream.of("type", "pick", "predict", "right")
                .allMatch(key -> item.find(key).isEmpty())) {
            item.only("ask", "answer");
            return new Question(Kind.OPEN, ask, List.of(), 0, line(item.get("answer")), null);
        }
        String explanation = item.find("answer").map(QuestionReader::line).orElse("");
        Node given = item.oneOf("type", "pick", "predict");
        return switch (given.label()) {
            case "type" -> typed(item.only("ask", "answer", "type", "wrong", "within"), ask, explanation);
            case "pick" ->
                new Question(
                        Kind.PICK,
                        ask,
                        choices(item.only("ask", "answer", "pick", "right", "wrong"), given),
                        0,
                        explanation,
                        null);
            default ->
                new Question(
                        Kind.PREDICT,
                        ask,
                        choices(item.only("ask", "answer", "predict", "right", "wrong", "watch"), given),
                        0,
                        explanation,
                        watch(item.get("watch")));
        };
    }

    private static Question typed(Node item, String ask, String explanation) {
        List<Answer> answers = new ArrayList<>();
        item.get("type").oneOrMany().forEach(text -> answers.add(new Answer(line(text), true, "")));
        if (answers.isEmpty()
                || answers.stream().anyMatch(answer -> answer.text().isEmpty())) {
            throw item.get("type").refuse("type is empty; give the right answer");
        }
        Map<String, Node> wrong = feedback(item);
        wrong.forEach((text, why) -> answers.add(new Answer(text, false, line(why))));
        Question question = new Question(
                Kind.TYPE, ask, List.copyOf(answers), item.number("within", TOLERANCE, 0), explanation, null);
        wrong.forEach((text, why) -> {
            if (question.mark(text).result() == Mark.Result.RIGHT) {
                throw why.refuse("'" + text + "' is marked as right; remove it from wrong, or lower within");
            }
        });
        return question;
    }

    private static List<Answer> choices(Node item, Node given) {
        List<String> texts = given.items().stream().map(QuestionReader::line).toList();
        if (texts.size() < 2 || texts.contains("") || texts.stream().distinct().count() < texts.size()) {
            throw given.refuse("give at least two choices, all different and none empty");
        }
        Node rightNode = item.get("right");
        String right = line(rightNode);
        if (!texts.contains(right)) {
            throw rightNode.refuse(
                    "'" + right + "' is not one of the choices; copy one of " + String.join(" | ", texts));
        }
        Map<String, Node> wrong = feedback(item);
        wrong.forEach((text, why) -> {
            if (!texts.contains(text) || text.equals(right)) {
                throw why.refuse("'" + text + "' is not one of the wrong choices; copy its text exactly");
            }
        });
        return texts.stream()
                .map(text -> {
                    Node why = wrong.get(text);
                    return new Answer(text, text.equals(right), why == null ? "" : line(why));
                })
                .toList();
    }

    private static Map<String, Node> feedback(Node item) {
        Map<String, Node> byAnswer = new LinkedHashMap<>();
        item.find("wrong")
                .ifPresent(wrong -> wrong.entries().forEach((text, why) -> byAnswer.put(Text.oneLine(text), why)));
        return byAnswer;
    }

    private Question.Watch watch(Node watch) {
        Node side = watch.only("mistake", "fix", "set").oneOf("mistake", "fix");
        int mistake = side.integer(new Range(1, mistakes)) - 1;
        Map<String, Integer> values = new LinkedHashMap<>();
        watch.find("set").ifPresent(set -> {
            List<Knob> knobs = knobs(mistake);
            if (knobs.isEmpty()) {
                throw set.refuse("this exhibit has no sliders; remove set");
            }
            set.only(knobs.stream().map(knob -> knob.title).toList());
            knobs.forEach(knob -> set.find(knob.title)
                    .ifPresent(value -> values.put(
                            knob.title,
                            knob.choices.isEmpty()
                                    ? value.integer(new Range(knob.min, knob.max))
                                    : knob.choices.indexOf(value.choice(knob.choices, each -> each)))));
        });
        return new Question.Watch(mistake, side.label().equals("fix"), values);
    }

    private List<Knob> knobs(int mistake) {
        if (Exhibits.runsEngines(exhibit)) {
            return List.of();
        }
        try (Exhibit made = Exhibits.named(exhibit, mistake)) {
            return made.knobs();
        }
    }

    private static String line(Node node) {
        return Text.oneLine(node.text());
    }
}
