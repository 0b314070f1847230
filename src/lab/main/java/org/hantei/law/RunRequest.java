package org.hantei.law;

import org.hantei.plugin.EngineRegistry;
import org.hantei.plugin.Request;

/**
 * One run of a generated scene in a child JVM.
 *
 * @param work the scene's bodies times its ticks
 */
record RunRequest(String text, String engine, long work) implements Request<Reading> {
    /** The work for which the time limit is given once more. At a limit of 10 s, that is 0.2 ms a body and tick. */
    private static final int WORK_PER_LIMIT = 50_000;

    @Override
    public Reading answer(EngineRegistry engines) {
        return Reading.of(text, engines.entrant(engine));
    }

    @Override
    public Class<Reading> answerType() {
        return Reading.class;
    }

    @Override
    public Reading failure(String problem) {
        return Reading.unfinished(problem, true);
    }

    @Override
    public int timeLimits() {
        return (int) (1 + work / WORK_PER_LIMIT);
    }
}
