package org.hantei.lesson.question;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.hantei.lesson.question.Mark.Result;
import org.hantei.lesson.question.Question.Answer;
import org.hantei.lesson.question.Question.Kind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuestionTest {
    private static final Question PICK = new Question(
            Kind.PICK,
            "Do they hit?",
            List.of(new Answer("Yes", false, "They only touch."), new Answer("No", true, "")),
            0,
            "10 < 10 is false.",
            null);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4950      | 0    | 4,950             | RIGHT
            4,950     | 0    | 4 950 tests       | RIGHT
            4950      | 0    | ４９５０           | RIGHT
            4950      | 0    | 4951              | WRONG
            4950      | 0    | many              | UNMARKED
            4950      | 0    | 4950 or 9900      | UNMARKED
            115, 199  | 0    | 115,199           | RIGHT
            115, 199  | 0    | x = 115, y = 199  | RIGHT
            115, 199  | 0    | (115 199)         | RIGHT
            115, 199  | 0    | 199, 115          | WRONG
            115, 199  | 0    | 115               | UNMARKED
            2.93      | 0    | 2,93              | RIGHT
            2.93      | 0.01 | 2.935             | RIGHT
            2.93      | 0    | 2.935             | WRONG
            -3        | 0    | −3                | RIGHT
            -3        | 0    | 3                 | WRONG
            0.25      | 0    | 1/4               | RIGHT
            0.25      | 0    | .25               | RIGHT
            0.25      | 0    | 1/0               | WRONG
            50 px     | 0    | 50                | RIGHT
            360 px/s  | 0    | 360px/s.          | RIGHT
            O(n²)     | 0    | o( n^2 )          | RIGHT
            O(n²)     | 0    | 2                 | WRONG
            swept     | 0    | Swept.            | RIGHT
            swept     | 0    | ' '               | UNMARKED
            """)
    void aTypedAnswerIsReadAsPeopleWriteIt(String expected, double within, String typed, Result result) {
        Question question = new Question(Kind.TYPE, "?", List.of(new Answer(expected, true, "")), within, "", null);
        assertThat(question.mark(typed).result()).isEqualTo(result);
    }

    @Test
    void aWrongChoiceGetsItsOwnFeedbackAndNotTheAnswer() {
        assertThat(PICK.mark("Yes")).isEqualTo(new Mark(Result.WRONG, "Not quite. They only touch."));
        assertThat(PICK.mark("No")).isEqualTo(new Mark(Result.RIGHT, "Right. 10 < 10 is false."));
        assertThat(PICK.solution()).isEqualTo("No. 10 < 10 is false.");
    }

    @Test
    void withoutAnswersOnlyTheQuestionAndItsChoicesRemain() {
        Question bare = PICK.withoutAnswers();
        assertThat(bare.choices()).containsExactly("Yes", "No");
        assertThat(bare.toString()).doesNotContain("true", "touch", "10 <");
        assertThat(bare.mark("No").result()).isEqualTo(Result.UNMARKED);
        Question typed = new Question(Kind.TYPE, "?", List.of(new Answer("42", true, "")), 0, "6 × 7", null);
        assertThat(typed.withoutAnswers().toString()).doesNotContain("42", "6 × 7");
    }
}
