package org.hantei.law;

import java.util.List;

/**
 * Makes a failing scene smaller while it still fails: fewer bodies, a shorter run, and simpler numbers. It is limited by
 * work and not by time, so a seed gives the same scene on any machine.
 */
final class Shrinker {
    /** What a test costs apart from its bodies, in ticks of one body. */
    private static final int OVERHEAD = 300;

    private final Examiner examiner;
    /** Otherwise shrinking would end on a scene that only just fails, which convinces nobody. */
    private final double leastClarity;

    private Examiner.Outcome smallest;
    private long workLeft;

    private Shrinker(Examiner examiner, Examiner.Outcome failure, long work) {
        this.examiner = examiner;
        leastClarity = failure.clarity() * 0.8;
        smallest = failure;
        workLeft = failure.lostJvm() ? 0 : work;
    }

    /** {@code work} is in bodies times ticks. */
    static Examiner.Outcome shrink(Examiner examiner, Examiner.Outcome failure, long work) {
        Shrinker shrinker = new Shrinker(examiner, failure, work);
        Recipe before;
        do {
            before = shrinker.smallest.recipe();
            shrinker.simplify("count");
            shrinker.dropBodies();
            shrinker.simplify("ticks");
            shrinker.smallest.choices().drawn().forEach(drawn -> shrinker.simplify(drawn.name()));
        } while (!before.equals(shrinker.smallest.recipe()));
        return shrinker.smallest;
    }

    /** Delta debugging: tries to drop each half, then each quarter, and so on down to single bodies. */
    private void dropBodies() {
        for (int chunk = (kept().size() + 1) / 2; chunk > 0; chunk /= 2) {
            int first = 0;
            while (first < kept().size() && workLeft > 0) {
                List<String> names = kept().subList(first, Math.min(kept().size(), first + chunk));
                if (names.size() == kept().size()
                        || !stillFails(smallest.recipe().dropping(names))) {
                    first += chunk;
                }
            }
        }
    }

    private List<String> kept() {
        return smallest.choices().kept();
    }

    private void simplify(String name) {
        if (workLeft > 0) {
            smallest.choices().drawn().stream()
                    .filter(drawn -> drawn.name().equals(name) && drawn.value() != drawn.simplest())
                    .findFirst()
                    .ifPresent(this::simplify);
        }
    }

    private void simplify(Choices.Drawn drawn) {
        if (stillFailsAt(drawn, drawn.simplest())) {
            return;
        }
        if (drawn.whole()) {
            double holds = drawn.simplest();
            double fails = drawn.value();
            while (Math.abs(fails - holds) > 1) {
                double middle = Math.floor((holds + fails) / 2);
                if (stillFailsAt(drawn, middle)) {
                    fails = middle;
                } else {
                    holds = middle;
                }
            }
        } else if (Choices.rounded(drawn.value(), 1) != drawn.value()
                && !stillFailsAt(drawn, Choices.rounded(drawn.value(), 1))) {
            stillFailsAt(drawn, Choices.rounded(drawn.value(), 2));
        }
    }

    private boolean stillFailsAt(Choices.Drawn drawn, double value) {
        return value != drawn.value() && stillFails(smallest.recipe().pinning(drawn.name(), value));
    }

    private boolean stillFails(Recipe recipe) {
        if (workLeft <= 0 || recipe.equals(smallest.recipe())) {
            return false;
        }
        Examiner.Outcome outcome = examiner.test(recipe);
        workLeft = outcome.lostJvm() ? 0 : workLeft - outcome.work() - OVERHEAD;
        boolean fails = !outcome.held() && outcome.clarity() >= leastClarity && !outcome.lostJvm();
        smallest = fails ? outcome : smallest;
        return fails;
    }
}
