package org.hantei.lesson.question;

/** The result of marking one response. {@code feedback} is plain text, complete enough to show by itself. */
public record Mark(Result result, String feedback) {
    public enum Result {
        RIGHT,
        WRONG,
        /** The response could not be marked, for example because it has no number. It is not a failed attempt. */
        UNMARKED
    }
}
