package org.hantei.session;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.loader.LoadedScene;
import org.hantei.scene.Actor;
import org.hantei.scene.Enemies;
import org.hantei.scene.Scene;
import org.hantei.scene.crowd.Scatter;
import org.hantei.scene.yaml.SceneWriter;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Edit;
import org.hantei.sim.Input;
import org.hantei.sim.Setup;

/** A level with the edits that were made to it by hand, as a scene that can be measured from tick 0. */
public record EditedLevel(LoadedScene loaded, List<Edit> edits) {
    public static EditedLevel of(LoadedScene loaded, List<Input> log) {
        return new EditedLevel(loaded, editsIn(log));
    }

    private static List<Edit> editsIn(List<Input> log) {
        return log.stream().flatMap(input -> input.edits().stream()).toList();
    }

    /** A recording's own edits do not count, because it is measured by replaying them. */
    public boolean isEdited() {
        return !edits.equals(editsIn(loaded.script()));
    }

    /**
     * The level as {@code snapshot} has it, which is a {@link Session#sceneText}. A scattered crowd is placed afresh, so
     * that it can still be resized and reseeded. Any other scene goes on from the snapshot.
     */
    public LoadedScene toScene(String snapshot) {
        Setup setup = loaded.setup();
        Scene shown = Scenes.parse(setup.scene().source(), snapshot);
        Enemies before = setup.scene().enemies();
        Enemies now = shown.enemies();
        if (before == null || now == null || !(before.placement() instanceof Scatter)) {
            return LoadedScene.of(Setup.of(shown, 0, setup.seed()));
        }
        Set<String> spawned =
                SceneWriter.templatesOf(setup.scene()).map(Actor::group).collect(Collectors.toSet());
        List<Actor> bodies = Stream.concat(
                        shown.bodies().stream().filter(actor -> !spawned.contains(actor.group())),
                        setup.scene().bodies().stream()
                                .filter(actor -> spawned.contains(actor.group()) && !wasErased(actor)))
                .toList();
        int count = crowdSize(before);
        // A level that grew with its crowd is already scaled in the snapshot.
        boolean grown = setup.enemies() > ((Scatter) before.placement()).growAbove();
        Enemies crowd = new Enemies(count, now.kinds(), (grown ? now : before).placement(), now.respawn(), now.waves());
        Scene level = new Scene(
                shown.source(),
                "",
                shown.name(),
                shown.description(),
                shown.ticks(),
                shown.settle(),
                shown.gravity(),
                bodies,
                shown.joints(),
                crowd,
                shown.rules(),
                List.of(),
                Map.of(),
                null);
        return LoadedScene.of(
                Setup.of(Scenes.parse(shown.source(), SceneWriter.write(level, Map.of())), count, setup.seed()));
    }

    private int crowdSize(Enemies crowd) {
        long added = edits.stream().filter(Edit.SpawnEnemy.class::isInstance).count();
        long erased = edits.stream()
                .distinct()
                .filter(edit -> edit instanceof Edit.Erase erase
                        && crowd.kinds().stream()
                                .anyMatch(kind -> erase.body()
                                                .startsWith(kind.body().name() + ".")
                                        || erase.body().startsWith(kind.body().group() + "+")))
                .count();
        return (int) Math.max(0, loaded.setup().enemies() + added - erased);
    }

    private boolean wasErased(Actor actor) {
        return edits.contains(new Edit.Erase(actor.name()));
    }
}
