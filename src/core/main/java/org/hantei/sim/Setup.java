package org.hantei.sim;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Entrant;
import org.hantei.engine.Feature;
import org.hantei.engine.ShapeDef;
import org.hantei.engine.Support;
import org.hantei.scene.Actor;
import org.hantei.scene.Enemies;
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

    /** Every joint at tick 0. A joint's id is its index. */
    public List<AttachedJoint> joints() {
        return scene.jointsAmong(actors, enemies).stream()
                .map(joint -> new AttachedJoint(
                        joint,
                        actors.get(joint.first()).body(),
                        actors.get(joint.second()).body()))
                .toList();
    }

    /** The features that this scene uses and that the entrant has at the given level, by label. */
    public List<String> featuresAt(Support level, Entrant entrant) {
        return Stream.of(Feature.values())
                .filter(feature -> supportAsUsed(feature, entrant).equals(Optional.of(level)))
                .map(Feature::label)
                .toList();
    }

    /** The worst that the entrant does with any use of the feature here; empty if the scene does not use it. */
    private Optional<Support> supportAsUsed(Feature feature, Entrant entrant) {
        if ((feature == Feature.JOINTS && !joints().isEmpty())
                || (feature == Feature.QUERIES
                        && (scene.expectations().stream().anyMatch(wanted -> wanted.cast() != null)
                                || everyActor().anyMatch(actor -> actor.mover() != null)))
                || (feature == Feature.KINEMATIC_TRIGGERS && hasKinematicTrigger())) {
            return Optional.of(entrant.support(feature));
        }
        return everyKindOfBody()
                .filter(feature::isUsedBy)
                .map(body -> entrant.support(feature, body))
                .max(Comparator.naturalOrder());
    }

    /** Only a rule can miss a contact in which neither body is dynamic, so such bodies alone do not need the feature. */
    private boolean hasKinematicTrigger() {
        return scene.rules().stream()
                .anyMatch(rule -> rule instanceof Rule.OnContact contact
                        && notDynamic(contact.first()).stream()
                                .anyMatch(first ->
                                        notDynamic(contact.second()).stream().anyMatch(first::meets)));
    }

    /** One body of each sort that answers to the name, of the sorts that {@link BodyDef#meets} tells apart. */
    private Collection<BodyDef> notDynamic(String name) {
        return everyActor()
                .filter(actor -> actor.answersTo(name) && actor.body().type() != BodyType.DYNAMIC)
                .map(Actor::body)
                .collect(Collectors.toMap(
                        body -> List.<Object>of(
                                body.type(),
                                body.shapes().stream()
                                        .map(Setup::filterOf)
                                        .distinct()
                                        .toList()),
                        body -> body,
                        (one, other) -> one))
                .values();
    }

    private static List<Object> filterOf(ShapeDef shape) {
        return List.of(shape.sensor(), shape.layers(), shape.mask(), shape.collisionGroup());
    }

    /** The bodies at the start, and one of each that can appear later. */
    public Stream<Actor> everyActor() {
        Stream<Actor> inWaves = Stream.ofNullable(scene.enemies())
                .flatMap(crowd -> crowd.waves().stream().flatMap(wave -> crowd.kindsIn(wave).stream()))
                .filter(kind -> kind.share() > 0)
                .map(Enemies.Kind::body);
        Stream<Actor> byRules = scene.rules().stream().flatMap(rule -> rule.template().stream());
        return Stream.concat(actors.stream(), Stream.concat(inWaves, byRules));
    }

    private Stream<BodyDef> everyKindOfBody() {
        return everyActor().map(Actor::body);
    }
}
