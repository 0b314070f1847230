package org.hantei.plugin;

/**
 * One piece of work for a child JVM. It is a record that holds all that the work needs, because it travels as
 * JSON and the child reads no file of the user's.
 *
 * @param <A> the answer, which travels back as JSON
 */
public interface Request<A> {
    /** Does the work. This runs in the child. */
    A answer(EngineRegistry engines);

    Class<A> answerType();

    /** The answer to give when the child hangs or crashes. */
    A failure(String problem);

    /** How many times the sandbox's time limit this may take. */
    default int timeLimits() {
        return 1;
    }
}
