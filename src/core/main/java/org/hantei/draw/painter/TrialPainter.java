package org.hantei.draw.painter;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.hantei.draw.Camera;
import org.hantei.draw.Frame;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.engine.BodyType;
import org.hantei.engine.Range;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Cast;
import org.hantei.scene.Expectation;
import org.hantei.sim.Setup;
import org.hantei.text.Text;

/**
 * Draws a scene's bodies so that a trial explains itself: each named body has a colour and a label, and the place where
 * it should end has the same colour. A scene that expects nothing is drawn plainly.
 */
public final class TrialPainter {
    /** None is amber, red or green, which mean overlap and a pass. */
    private static final List<Integer> COLOURS = List.of(0xff3f8fd9, 0xff9d6fd6, 0xff1fa7ad, 0xffd772ae, 0xff8d9441);

    private static final int SEAM = 0x60ffffff;

    private static final int MOST_LABELS = 8;
    /** A label keeps clear of this many bodies. */
    private static final int MOST_AVOIDED = 40;

    private static final double UNBOUNDED = 1e10;
    /** Less overlap than this, in pixels, gets no outline. */
    private static final double OUTLINED = 0.6;

    private record Goal(Actor actor, String name, Bounds region) {}

    private final Map<String, Integer> colours = new HashMap<>();
    /** By body id. */
    private final Map<Integer, String> labels = new LinkedHashMap<>();

    private final List<Goal> goals;
    private final List<Cast> casts;
    private final List<Actor> actors;

    public TrialPainter(Setup setup) {
        actors = setup.actors();
        goals = goalsOf(setup);
        casts = setup.scene().expectations().stream()
                .flatMap(range -> Stream.ofNullable(range.cast()))
                .distinct()
                .toList();
        Map<String, Integer> labelled = new LinkedHashMap<>();
        for (int id = 0; id < actors.size() && !setup.scene().expectations().isEmpty(); id++) {
            Actor actor = actors.get(id);
            if (!labelled.containsKey(actor.group())
                    || goals.stream().anyMatch(goal -> goal.name().equals(actor.name()))) {
                labelled.put(actor.group(), id);
            }
            if (actor.body().type() == BodyType.DYNAMIC && actor.look() == Actor.Look.PLAIN) {
                colours.putIfAbsent(actor.group(), COLOURS.get(colours.size() % COLOURS.size()));
            }
        }
        boolean massesDiffer = actors.stream()
                        .filter(TrialPainter::isDynamic)
                        .map(actor -> actor.body().mass())
                        .distinct()
                        .count()
                > 1;
        labelled.values().stream()
                .sorted(Comparator.comparing(id -> !isDynamic(actors.get(id))))
                .limit(MOST_LABELS)
                .forEach(id -> labels.put(
                        id,
                        Text.printable(actors.get(id).group())
                                + (massesDiffer && isDynamic(actors.get(id))
                                        ? ", mass "
                                                + Range.plain(
                                                        actors.get(id).body().mass())
                                        : "")));
    }

    private static boolean isDynamic(Actor actor) {
        return actor.body().type() == BodyType.DYNAMIC;
    }

    /** Where a body's whole shape must lie at the last tick. */
    private static List<Goal> goalsOf(Setup setup) {
        Map<String, Goal> goals = new LinkedHashMap<>();
        for (Expectation range : setup.scene().expectations()) {
            boolean across = range.measure() == Expectation.Measure.X;
            String name = String.valueOf(range.body());
            setup.actors().stream()
                    .filter(actor -> (across || range.measure() == Expectation.Measure.Y) && actor.answersTo(name))
                    .findFirst()
                    .ifPresent(actor -> {
                        Goal before = goals.get(name);
                        Bounds was =
                                before == null ? Bounds.centredOn(Vec.ZERO, UNBOUNDED, UNBOUNDED) : before.region();
                        double half = (across
                                        ? actor.bounds().width()
                                        : actor.bounds().height())
                                / 2;
                        double from = Math.max(-UNBOUNDED, range.min() - half);
                        double to = Math.min(UNBOUNDED, range.max() + half);
                        goals.put(
                                name,
                                new Goal(
                                        actor,
                                        name,
                                        across
                                                ? new Bounds(from, was.minY(), to, was.maxY())
                                                : new Bounds(was.minX(), from, was.maxX(), to)));
                    });
        }
        return List.copyOf(goals.values());
    }

    /** The scene at its start, with the nearest place at which each body would pass. */
    public Bounds extent() {
        Stream<Bounds> ends = goals.stream().map(goal -> {
            Bounds start = goal.actor().bounds();
            Bounds region = goal.region();
            return Bounds.centredOn(
                    new Vec(
                            clamp(
                                    start.centre().x(),
                                    region.minX() + start.width() / 2,
                                    region.maxX() - start.width() / 2),
                            clamp(
                                    start.centre().y(),
                                    region.minY() + start.height() / 2,
                                    region.maxY() - start.height() / 2)),
                    start.width(),
                    start.height());
        });
        Bounds all = Stream.of(
                        actors.stream().map(Actor::bounds),
                        ends,
                        casts.stream().map(cast -> Bounds.around(List.of(cast.from(), cast.to()))))
                .flatMap(part -> part)
                .reduce(Bounds::union)
                .orElse(new Bounds(0, 0, 640, 480));
        return all.grown(labels.isEmpty() ? 4 : 0.06 * Math.max(all.width(), all.height()));
    }

    /** Where the labelled bodies that can move are now. A camera that takes these in shows the outcome. */
    public Stream<Bounds> protagonists(Frame frame) {
        return labelledIn(frame).filter(id -> isDynamic(frame.actor(id))).map(id -> frame.bounds(id));
    }

    private Stream<Integer> labelledIn(Frame frame) {
        return labels.keySet().stream()
                .filter(id -> frame.has(id)
                        && frame.actor(id).name().equals(actors.get(id).name()));
    }

    /** With a {@code textSize} of 0, there are no labels. */
    public void draw(Pen pen, Camera camera, Ink ink, Frame frame, double textSize) {
        ScenePainter scene = new ScenePainter(pen, camera, ink);
        if (labels.isEmpty()) {
            scene.bodies(frame);
            return;
        }
        goals(pen, camera, ink);
        scene.bodies(frame, id -> colours.getOrDefault(frame.actor(id).group(), scene.colourOf(frame, id)), id -> true);
        frame.ids()
                .filter(id -> frame.overlap(id) > OUTLINED
                        && colours.containsKey(frame.actor(id).group()))
                .forEach(id -> frame.hulls(id)
                        .forEach(hull -> pen.outline(
                                hull.outline().stream().map(camera::toScreen).toList(),
                                2.5,
                                false,
                                scene.colourOf(frame, id))));
        // Walls that touch would look like one, and some scenes are about the seams.
        frame.ids()
                .filter(id -> !isDynamic(frame.actor(id))
                        && frame.actor(id).isCopyOf(frame.actor(id).group()))
                .forEach(id -> frame.hulls(id)
                        .forEach(hull -> pen.outline(
                                hull.outline().stream().map(camera::toScreen).toList(), 1, false, SEAM)));
        casts.forEach(cast -> drawCast(pen, camera, cast));
        if (textSize > 0) {
            Labels placed = new Labels(pen, camera.screen(), ink, textSize);
            frame.ids()
                    .limit(MOST_AVOIDED)
                    .mapToObj(id -> camera.toScreen(frame.bounds(id)))
                    .forEach(placed::avoid);
            labelledIn(frame).forEach(id -> label(placed, camera, ink, frame, id));
            for (Goal goal : goals) {
                placed.add(
                        Text.printable(
                                        goal.name().equals(goal.actor().group())
                                                ? goal.name()
                                                : "this " + goal.actor().group())
                                + " should end here",
                        camera.toScreen(goal.region()),
                        colourOf(goal, ink));
            }
        }
    }

    /** The path of a query, with its shape at the start. */
    private static void drawCast(Pen pen, Camera camera, Cast cast) {
        pen.line(List.of(camera.toScreen(cast.from()), camera.toScreen(cast.to())), 2, true, COLOURS.get(0));
        pen.dot(camera.toScreen(cast.from()), 4, COLOURS.get(0));
        Shape shape = cast.shape();
        if (shape != null) {
            pen.outline(
                    Hull.of(shape, cast.from(), 0).outline().stream()
                            .map(camera::toScreen)
                            .toList(),
                    2,
                    false,
                    COLOURS.get(0));
        }
    }

    public void goals(Pen pen, Camera camera, Ink ink) {
        for (Goal goal : goals) {
            Bounds region = camera.cropped(camera.toScreen(goal.region()).grown(2));
            if (region.width() > 0 && region.height() > 0) {
                pen.box(region, Ink.faded(colourOf(goal, ink), 0.12));
                pen.outline(region, 1.5, true, colourOf(goal, ink));
            }
        }
    }

    private int colourOf(Goal goal, Ink ink) {
        return colours.getOrDefault(goal.actor().group(), ink.good());
    }

    /** A body that has left the picture is labelled at the edge, with how far off it is. */
    private void label(Labels placed, Camera camera, Ink ink, Frame frame, int id) {
        Bounds box = camera.toScreen(frame.bounds(id));
        Bounds screen = camera.screen();
        Vec nearest = new Vec(
                clamp(box.centre().x(), screen.minX() + 2, screen.maxX() - 2),
                clamp(box.centre().y(), screen.minY() + 2, screen.maxY() - 2));
        Vec beyond = box.centre().minus(nearest);
        String text = Objects.requireNonNull(labels.get(id));
        int colour = colours.getOrDefault(frame.actor(id).group(), ink.muted());
        if (Math.abs(beyond.x()) <= box.width() / 2 && Math.abs(beyond.y()) <= box.height() / 2) {
            // The gopher's face is its label.
            if (!text.equals("gopher")) {
                placed.add(text, box, colour);
            }
        } else if (isDynamic(frame.actor(id))) {
            String arrow = Math.abs(beyond.x()) > Math.abs(beyond.y())
                    ? beyond.x() > 0 ? "→" : "←"
                    : beyond.y() > 0 ? "↓" : "↑";
            placed.add(
                    text + " " + arrow + " " + Text.count(Math.round(beyond.length() / camera.scale())) + " px",
                    Bounds.centredOn(nearest, 1, 1),
                    colour);
        }
    }

    static double clamp(double value, double low, double high) {
        return Math.max(low, Math.min(high, value));
    }
}
