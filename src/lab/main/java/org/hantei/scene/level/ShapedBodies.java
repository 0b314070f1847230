package org.hantei.scene.level;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.level.reader.Level;
import org.hantei.scene.level.reader.Outline;
import org.hantei.scene.level.reader.Tags;
import org.hantei.text.Text;

/** The bodies of a level that no grid covers: objects, tiles with shapes of their own, slopes and one-way ledges. */
final class ShapedBodies {
    private final Solids solids;
    private final Consumer<String> notes;
    private final boolean merged;
    private final boolean hasGravity;
    private final List<Actor> bodies = new ArrayList<>();

    ShapedBodies(ImportOptions options, Consumer<String> notes) {
        this.notes = notes;
        solids = new Solids(notes);
        merged = !options.keepTiles();
        hasGravity = options.gravity() > 0;
    }

    List<Actor> bodies() {
        return bodies;
    }

    void addObject(Level.Thing thing, BodyType type) {
        bodiesOf(thing.label(), thing.tags(), thing.shapes(), type).forEach(this::add);
    }

    /** Tiles come row by row, so a ledge's next tile follows its last one, and the two become one box with no seam. */
    void addTile(Tags tags, List<Outline> outlines) {
        for (BodyDef body : bodiesOf("tile " + tags.value(), tags, outlines, BodyType.STATIC)) {
            BodyDef last =
                    bodies.isEmpty() ? null : bodies.get(bodies.size() - 1).body();
            if (merged && last != null && continues(last, body)) {
                bodies.remove(bodies.size() - 1);
                Shape both = new Shape.Box(
                        last.shape().width() + body.shape().width(),
                        body.shape().height());
                add(last.withShape(both)
                        .withPosition(last.position().plus(new Vec(body.shape().width() / 2, 0))));
            } else {
                add(body);
            }
        }
    }

    /** For the import's last line; nothing if there are none. */
    String summary() {
        long ledges = bodies.stream().filter(actor -> actor.body().oneWay()).count();
        return bodies.isEmpty()
                ? ""
                : Text.count(bodies.size(), "shape", "shapes") + (ledges == 0 ? "" : " (" + ledges + " one-way)")
                        + ", ";
    }

    private List<BodyDef> bodiesOf(String label, Tags tags, List<Outline> outlines, BodyType type) {
        return solidOf(tags, outlines).stream()
                .flatMap(outline -> {
                    boolean oneWay = type == BodyType.STATIC && isOneWay(tags, outline);
                    return solids.of(label, outline, type).stream().map(body -> body.withOneWay(oneWay));
                })
                .toList();
    }

    /** Leaves out a tile's trigger shapes, unless the tile itself is a trigger that was selected as solid. */
    static List<Outline> solidOf(Tags owner, List<Outline> outlines) {
        return outlines.stream()
                .filter(outline -> !isSensor(outline.tags()) || isSensor(owner))
                .toList();
    }

    private static boolean isSensor(Tags tags) {
        return Vocabulary.SENSOR.names(tags)
                || tags.properties().entrySet().stream().anyMatch(Conventions::saysNotSolid);
    }

    private boolean isOneWay(Tags owner, Outline outline) {
        Tags own = outline.tags().within(owner);
        if (Vocabulary.ONE_WAY.describes(own) || Vocabulary.ONE_WAY.names(owner)) {
            return true;
        }
        // melonJS draws one-way platforms this way. Other engines call their solid boxes platforms.
        boolean platformLine = outline.kind() == Outline.Kind.POLYLINE && Vocabulary.PLATFORM.names(own);
        if (platformLine && !hasGravity) {
            notes.accept("a line called platform is a wall from both sides; with --gravity it is a one-way ledge");
        }
        return platformLine && hasGravity;
    }

    private static boolean continues(BodyDef left, BodyDef right) {
        Vec step = right.position().minus(left.position());
        return Stream.of(left, right)
                        .allMatch(body -> body.oneWay() && body.shapes().get(0).isLevelBox(body.angle()))
                && left.shape().height() == right.shape().height()
                && step.y() == 0
                && Math.abs(2 * step.x() - left.shape().width() - right.shape().width()) < 1e-6;
    }

    private void add(BodyDef body) {
        String group = body.type() == BodyType.STATIC ? SceneBuilder.WALL : "crate";
        String name = (body.oneWay() ? "ledge" : group) + "-" + (bodies.size() + 1);
        bodies.add(new Actor(name, group, body, Actor.Hold.NONE, null, Actor.Look.PLAIN));
    }
}
