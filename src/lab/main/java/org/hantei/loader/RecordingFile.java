package org.hantei.loader;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.hantei.engine.BadInputException;
import org.hantei.engine.EngineSpec;
import org.hantei.engine.Range;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.io.Json;
import org.hantei.io.TextFiles;
import org.hantei.scene.Enemies;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Edit;
import org.hantei.sim.Input;
import org.hantei.sim.Setup;
import org.jspecify.annotations.Nullable;

/** Reads and writes recordings, as JSON. Only the ticks on which the input changes are listed. */
public final class RecordingFile {
    public static final String SUFFIX = ".recording.json";
    /** The key that only a recording has. */
    public static final String MARKER = "recordingOf";

    private static final int VERSION = 3;
    private static final int MOST_TICKS = 1_000_000;

    /** A version 1 file names no engine's version. These are the engines of the one release that wrote such files. */
    private static final Map<String, String> ENGINES_OF_VERSION_1 =
            Map.of("aabb", "0.1.0", "jbox2d", "2.2.1.1", "dyn4j", "6.0.0", "box2d", "2.3.1 (gdx-box2d 1.12.1)");

    private record Stored(
            int version,
            String recordingOf,
            String scene,
            int enemies,
            long seed,
            int ticks,
            List<Change> inputs,
            List<Recording.Take> takes) {}

    /** The keys hold until the next change. The edits are for this tick alone. */
    private record Change(
            int tick,
            boolean playing,
            int x,
            int y,
            @Nullable List<StoredEdit> edits) {}

    private record StoredEdit(
            String kind,
            @Nullable String body,
            @Nullable Vec at,
            @Nullable Vec to) {}

    private RecordingFile() {}

    /** What to write to the file, which is named in a refusal. */
    public static byte[] bytes(Path file, Recording recording) {
        if (recording.inputs().isEmpty() || recording.inputs().size() > MOST_TICKS) {
            throw new BadInputException(
                    file,
                    "a recording holds 1 to " + MOST_TICKS + " ticks, and this has "
                            + recording.inputs().size() + "; play a stretch of that length");
        }
        List<Change> changes = new ArrayList<>();
        Input held = Input.NOBODY;
        for (int tick = 0; tick < recording.inputs().size(); tick++) {
            Input input = recording.inputs().get(tick);
            if (!input.equals(held)) {
                changes.add(new Change(
                        tick,
                        input.playing(),
                        input.x(),
                        input.y(),
                        input.edits().isEmpty()
                                ? null
                                : input.edits().stream()
                                        .map(RecordingFile::stored)
                                        .toList()));
                held = input.with(List.of());
            }
        }
        Setup setup = recording.setup();
        return Json.toSave(
                file,
                "recording",
                new Stored(
                        VERSION,
                        setup.scene().name(),
                        setup.scene().text(),
                        setup.enemies(),
                        setup.seed(),
                        recording.inputs().size(),
                        changes,
                        recording.takes()));
    }

    public static Recording read(Path file) {
        return parse(file, TextFiles.read(file, Json.MOST_MEBIBYTES));
    }

    public static Recording parse(Path file, String text) {
        Stored stored = Json.parse(file, text, "recording", MARKER, VERSION, Stored.class);
        try {
            new Range(1, MOST_TICKS).check("ticks", stored.ticks());
            List<Input> inputs = new ArrayList<>();
            Input held = Input.NOBODY;
            for (Change change : stored.inputs()) {
                new Range(inputs.size(), stored.ticks() - 1).check("the next input's tick", change.tick());
                inputs.addAll(Collections.nCopies(change.tick() - inputs.size(), held));
                held = new Input(change.playing(), Integer.signum(change.x()), Integer.signum(change.y()));
                inputs.add(held.with(Objects.requireNonNullElse(change.edits(), List.<StoredEdit>of()).stream()
                        .map(RecordingFile::edit)
                        .toList()));
            }
            inputs.addAll(Collections.nCopies(stored.ticks() - inputs.size(), held));
            Scene scene = Scenes.parse(stored.recordingOf(), stored.scene());
            return new Recording(
                    Setup.of(scene, (int) Enemies.COUNT.check("enemies", stored.enemies()), stored.seed()),
                    inputs,
                    stored.takes().stream()
                            .map(take -> stored.version() < 2 ? withEngineVersion(take) : take)
                            .map(take -> stored.version() < 3 ? withOldIterations(take) : take)
                            .toList());
        } catch (IllegalArgumentException refusal) {
            throw new BadInputException(String.valueOf(refusal.getMessage())).at(file.toString());
        }
    }

    private static Recording.Take withEngineVersion(Recording.Take take) {
        String version =
                ENGINES_OF_VERSION_1.get(EngineSpec.parse(take.engine()).id());
        return new Recording.Take(take.engine(), version, take.stateHash(), take.tickHashes());
    }

    /** Before version 3, both Box2Ds defaulted to 6 and 2 iterations. A replay needs the values that were recorded. */
    private static Recording.Take withOldIterations(Recording.Take take) {
        EngineSpec spec = EngineSpec.parse(take.engine());
        if (!List.of("jbox2d", "box2d").contains(spec.id()) || spec.overrides().contains("fast")) {
            return take;
        }
        EngineSpec old = new EngineSpec(spec.id(), "iterations=6,positionIterations=2").with(spec.overrides());
        return new Recording.Take(old.toString(), take.engineVersion(), take.stateHash(), take.tickHashes());
    }

    private static StoredEdit stored(Edit edit) {
        if (edit instanceof Edit.Drag drag) {
            return new StoredEdit("drag", drag.body(), null, drag.to());
        } else if (edit instanceof Edit.SpawnEnemy spawn) {
            return new StoredEdit("spawn", null, spawn.at(), null);
        } else if (edit instanceof Edit.AddWall wall) {
            return new StoredEdit(
                    "wall",
                    null,
                    new Vec(wall.bounds().minX(), wall.bounds().minY()),
                    new Vec(wall.bounds().maxX(), wall.bounds().maxY()));
        } else if (edit instanceof Edit.Shoot shot) {
            return new StoredEdit("shoot", null, shot.from(), shot.toward());
        }
        return new StoredEdit("erase", ((Edit.Erase) edit).body(), null, null);
    }

    private static Edit edit(StoredEdit edit) {
        return switch (edit.kind()) {
            case "drag" -> new Edit.Drag(needed(edit.body()), point(edit.to()));
            case "spawn" -> new Edit.SpawnEnemy(point(edit.at()));
            case "wall" ->
                new Edit.AddWall(new Bounds(
                        point(edit.at()).x(),
                        point(edit.at()).y(),
                        point(edit.to()).x(),
                        point(edit.to()).y()));
            case "shoot" -> new Edit.Shoot(point(edit.at()), point(edit.to()));
            case "erase" -> new Edit.Erase(needed(edit.body()));
            default ->
                throw BadInputException.unknown(
                        "edit", edit.kind(), List.of("drag", "spawn", "wall", "shoot", "erase"));
        };
    }

    private static Vec point(@Nullable Vec point) {
        return Range.POSITION.check("an edit's position", needed(point));
    }

    private static <T> T needed(@Nullable T part) {
        if (part == null) {
            throw new BadInputException("an edit lacks its body or its position; restore the file from a copy");
        }
        return part;
    }
}
