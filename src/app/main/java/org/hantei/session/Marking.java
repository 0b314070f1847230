package org.hantei.session;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.exercise.host.Marks;
import org.hantei.text.Text;

/**
 * How a student's broadphase has done so far.
 *
 * @param now its mistakes on the last tick
 * @param firstWrongTick where on the timeline it first made one, or 0
 */
public record Marking(Marks now, long missed, long repeated, int firstWrongTick) {
    static final Marking CLEAN = new Marking(new Marks(List.of(), List.of()), 0, 0, 0);

    Marking after(int tick, Marks marks) {
        boolean firstWrong = firstWrongTick == 0
                && !(marks.missed().isEmpty() && marks.repeated().isEmpty());
        return new Marking(
                marks,
                missed + marks.missed().size(),
                repeated + marks.repeated().size(),
                firstWrong ? tick : firstWrongTick);
    }

    public boolean isRight() {
        return firstWrongTick == 0;
    }

    /** A mistake of the last tick. A miss matters more than a repeat. */
    public Optional<Marks.Pair> example() {
        return Stream.concat(now.missed().stream(), now.repeated().stream()).findFirst();
    }

    /** What it has got wrong. */
    public String mistakes() {
        return Stream.of(
                        missed == 0 ? "" : Text.count(missed) + " missed",
                        repeated == 0 ? "" : Text.count(repeated) + " tested twice")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" and ", "Pairs so far: ", ""));
    }
}
