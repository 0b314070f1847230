package org.hantei.scene;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.engine.JointDef;
import org.hantei.engine.Range;
import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;

/**
 * A scene as its file gives it.
 *
 * @param source the built-in name or the path that it was loaded by
 * @param text the YAML that it was read from, which recordings and child JVMs are given
 * @param settle how many of the first ticks are left out of every measure
 * @param causes the author's word on why an engine fails this scene's expectations, by engine text such as {@code aabb:response=none}
 */
public record Scene(
        String source,
        String text,
        String name,
        String description,
        int ticks,
        int settle,
        Vec gravity,
        List<Actor> bodies,
        List<Joint> joints,
        @Nullable Enemies enemies,
        List<Rule> rules,
        List<Expectation> expectations,
        Map<String, String> causes,
        @Nullable Parameter parameter) {

    public static final int TICKS_PER_SECOND = 60;
    public static final double TICK_SECONDS = 1.0 / TICKS_PER_SECOND;
    public static final int MOST_BODIES = 500_000;
    public static final Range TICKS = new Range(1, 10_000_000);

    public Scene withText(String newText) {
        return withFile(source, newText);
    }

    /** The same scene, with its name in place of its path, and no text. */
    public Scene withoutFile() {
        return withFile(name, "");
    }

    private Scene withFile(String newSource, String newText) {
        return new Scene(
                newSource,
                newText,
                name,
                description,
                ticks,
                settle,
                gravity,
                bodies,
                joints,
                enemies,
                rules,
                expectations,
                causes,
                parameter);
    }

    public Scene withBodies(List<Actor> newBodies) {
        return new Scene(
                source,
                text,
                name,
                description,
                ticks,
                settle,
                gravity,
                List.copyOf(newBodies),
                joints,
                enemies,
                rules,
                expectations,
                causes,
                parameter);
    }

    public Scene withRules(List<Rule> newRules) {
        return new Scene(
                source,
                text,
                name,
                description,
                ticks,
                settle,
                gravity,
                bodies,
                joints,
                enemies,
                List.copyOf(newRules),
                expectations,
                causes,
                parameter);
    }

    public Scene withExpectations(List<Expectation> newExpectations) {
        return new Scene(
                source,
                text,
                name,
                description,
                ticks,
                settle,
                gravity,
                bodies,
                joints,
                enemies,
                rules,
                List.copyOf(newExpectations),
                causes,
                parameter);
    }

    /** Every body at tick 0, with the enemies placed. A body's id is its index. */
    public List<Actor> populate(int enemyCount, long seed) {
        if (enemies == null) {
            if (enemyCount > 0) {
                throw new BadInputException(
                        source
                                + ": this scene has no 'enemies' section, so it takes no enemy count; add one, or leave the count out");
            }
            return bodies;
        }
        try {
            Enemies.COUNT.check("the enemy count", enemyCount);
            return enemies.placement().populate(bodies, enemies.kinds(), enemyCount, new Random(seed));
        } catch (BadInputException refusal) {
            throw refusal.at(source);
        }
    }

    /** The joints among the bodies that {@link #populate} gave. A joint's id is its index. */
    public List<JointDef> jointsAmong(List<Actor> populated, int enemyCount) {
        List<Joint> built = enemies == null ? List.of() : enemies.placement().joints(enemies.kinds(), enemyCount);
        return Joint.resolve(Stream.concat(joints.stream(), built.stream()).toList(), populated);
    }

    public int defaultEnemyCount() {
        return enemies == null ? 0 : enemies.count();
    }

    public static BadInputException tooManyBodies() {
        return new BadInputException(
                "this makes more than " + MOST_BODIES + " bodies, the limit; merge tiles into longer boxes");
    }
}
