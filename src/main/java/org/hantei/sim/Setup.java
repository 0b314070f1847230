package org.hantei.sim;

import java.util.List;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.Entrant;
import org.hantei.engine.Feature;
import org.hantei.engine.Support;
import org.hantei.scene.Actor;
import org.hantei.scene.Rule;
import org.hantei.scene.Scene;

/** Everything that engines must share to be compared: a scene, with its enemies placed by one seed. */
public record Setup(Scene scene, int enemies, long seed, List<Actor> actors) {
    public static final long DEFAULT_SEED = 1;

    public static Setup of(Scene scene, int enemies, long seed) {
        return new Setup(scene, enemies, seed, scene.populate(enemies, seed));
    }

    public static Setup of(Scene scene) {
        return of(scene, scene.defaultEnemyCount(), DEFAULT_SEED);
    }

    /** The features that this scene uses and that the entrant has at the given level, by label. */
    public List<String> featuresAt(Support level, Entrant entrant) {
        return Stream.of(Feature.values())
                .filter(feature ->
                        entrant.support(feature) == level && everyKindOfBody().anyMatch(feature::isUsedBy))
                .map(Feature::label)
                .toList();
    }

    /** The bodies at the start, and one of each that a rule can spawn. */
    Stream<Actor> everyActor() {
        Stream<Actor> spawned = scene.rules().stream()
                .flatMap(rule -> rule instanceof Rule.Spawn spawn ? Stream.of(spawn.body()) : Stream.empty());
        return Stream.concat(actors.stream(), spawned);
    }

    private Stream<BodyDef> everyKindOfBody() {
        return everyActor().map(Actor::body);
    }
}
