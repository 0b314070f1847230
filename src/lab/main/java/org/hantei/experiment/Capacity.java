package org.hantei.experiment;

import java.util.Optional;
import org.hantei.referee.RunResult;
import org.hantei.text.Text;

/**
 * The largest crowd that an engine runs within a budget, as far as a {@link CapacitySearch} found it.
 *
 * @param enemies the largest crowd that was run within the budget; 0 if none was
 * @param result the run with that crowd, or else the last run that was made
 * @param tooMany the smallest crowd that was run and missed the budget; 0 if none did
 * @param estimate where the line between those two runs meets the budget, or {@code enemies} if there is no such line
 */
public record Capacity(int enemies, RunResult result, int tooMany, int estimate, End end, String failure) {
    /** What ended the search. */
    public enum End {
        BUDGET,
        LEVEL_FULL,
        ENGINE_FAILED,
        OUT_OF_TIME,
        MACHINE_BUSY
    }

    /** False if the timing was too unreliable to give any figure. */
    public boolean isKnown() {
        return end != End.MACHINE_BUSY;
    }

    /** What ended the search, if it was not the budget. */
    public Optional<String> limit() {
        return switch (end) {
            case BUDGET -> Optional.empty();
            case LEVEL_FULL -> Optional.of("the level holds at most " + Text.count(enemies));
            case ENGINE_FAILED -> Optional.of(failure);
            case OUT_OF_TIME -> Optional.of("the time allowed for the search ran out");
            case MACHINE_BUSY ->
                Optional.of("the machine is busy, so its timing is unreliable; close other programs, and run it again");
        };
    }
}
