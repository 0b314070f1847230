package org.hantei.exercise.host;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeoutException;
import org.hantei.broadphase.Boxes;
import org.hantei.broadphase.Pairs;
import org.hantei.engine.Engine;
import org.hantei.plugin.EngineRegistry;
import org.hantei.text.Text;

/**
 * The mark for a student's broadphase. It is given ever larger crowds of the same density. It passes if it finds every
 * pair once, and its work grows clearly more slowly than n².
 *
 * @param verdict one or two sentences for the student
 * @param rounds the crowds that it completed
 */
public record Grade(boolean passed, String verdict, List<Round> rounds) {
    private static final List<Integer> SIZES = List.of(1_000, 4_000, 16_000, 64_000);
    /** The most that the work may grow for 4 times the boxes. A grid gives 4, sweep and prune 8, and every pair 16. */
    private static final double MOST_GROWTH = 10;
    /** Ends the marking early, and stops a large linear part from hiding a quadratic one. */
    private static final long MOST_STEPS_PER_BOX = 1_000;

    private static final String HIDDEN_LOOP =
            "a library call that goes through a whole list, such as contains or indexOf";

    private static final String ADVICE = "Do not look at every pair, in a loop or in " + HIDDEN_LOOP + ".";

    /** Each box has a square of this side to itself, in px. */
    private static final double ROOM = 34;

    /** What one search cost. */
    public record Round(int boxes, long tests, long steps, int missed, int repeated) {}

    private static final ClassValue<Grade> BY_CLASS = new ClassValue<>() {
        @Override
        protected Grade computeValue(Class<?> type) {
            List<Round> rounds = new ArrayList<>();
            Optional<String> fault = findFault(type, rounds);
            return new Grade(
                    fault.isEmpty(),
                    fault.map(cause -> "Not passed: " + cause)
                            .orElseGet(() -> "Passed: it finds every pair once, and " + describeGrowth(rounds) + "."),
                    List.copyOf(rounds));
        }
    };

    /** Empty unless the engine is a broadphase exercise. The first call for a class takes up to a few seconds. */
    public static Optional<Grade> of(Engine engine) {
        return EngineRegistry.unwrapped(engine) instanceof ExerciseEngine made && made.exercise() == Exercise.BROADPHASE
                ? Optional.of(BY_CLASS.get(made.type()))
                : Optional.empty();
    }

    private static Optional<String> findFault(Class<?> type, List<Round> rounds) {
        try {
            return judge(type, rounds);
        } catch (CancellationException cancelled) {
            throw cancelled;
        } catch (IllegalStateException failure) {
            return Optional.of("with " + Text.count(SIZES.get(Math.min(rounds.size(), SIZES.size() - 1))) + " boxes, "
                    + failure.getMessage()
                    + (failure.getCause() instanceof TimeoutException ? ", or " + HIDDEN_LOOP : "") + ".");
        }
    }

    private static Optional<String> judge(Class<?> type, List<Round> rounds) {
        for (int size : SIZES) {
            String crowd = "with " + Text.count(size) + " boxes, ";
            Round round = search(type, size);
            rounds.add(round);
            if (round.missed() > 0) {
                return Optional.of(crowd + "it misses " + Text.count(round.missed(), "pair.", "pairs."));
            }
            if (round.repeated() > 0) {
                return Optional.of(crowd + "it tests " + Text.count(round.repeated(), "pair", "pairs") + " twice.");
            }
            if (round.steps() > MOST_STEPS_PER_BOX * size) {
                return Optional.of(crowd + "it takes " + Text.count(round.steps() / size)
                        + " steps a box, and the limit is " + Text.count(MOST_STEPS_PER_BOX)
                        + ". " + ADVICE);
            }
            if (rounds.size() > 1 && growth(rounds) > MOST_GROWTH) {
                return Optional.of(describeGrowth(rounds) + ", and the limit is " + Text.value(MOST_GROWTH)
                        + ". That is O(n²). " + ADVICE);
            }
        }
        return Optional.empty();
    }

    private static double growth(List<Round> rounds) {
        return (double) rounds.get(rounds.size() - 1).steps()
                / rounds.get(rounds.size() - 2).steps();
    }

    private static String describeGrowth(List<Round> rounds) {
        return "4 times the boxes take " + Text.fixed(growth(rounds), 1) + " times the steps";
    }

    /** Each search gets a new object of the student's class, so that nothing is remembered from the last. */
    private static Round search(Class<?> type, int count) {
        Random random = new Random(count);
        Boxes boxes = new Boxes();
        boxes.resize(count);
        for (int box = 0; box < count; box++) {
            double left = ROOM * Math.sqrt(count) * random.nextDouble();
            double top = ROOM * Math.sqrt(count) * random.nextDouble();
            boxes.set(box, left, top, left + 8 + 8 * random.nextDouble(), top + 8 + 8 * random.nextDouble());
        }
        try (StudentThread thread = new StudentThread(type)) {
            StudentBroadphase student = new StudentBroadphase(thread);
            student.update(boxes);
            long tests = student.findPairs(new Pairs(StudentBroadphase.HEAP_BYTES_PER_PAIR));
            Marks marks = student.marks();
            return new Round(
                    count,
                    tests,
                    student.steps(),
                    marks.missed().size(),
                    marks.repeated().size());
        }
    }
}
