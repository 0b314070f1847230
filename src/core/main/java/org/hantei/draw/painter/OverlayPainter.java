package org.hantei.draw.painter;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.hantei.draw.Camera;
import org.hantei.draw.Frame;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.engine.BodyType;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;

/** Draws every engine in one picture, each in its own colour, with trails and with lines that join the same body. */
public record OverlayPainter(Pen pen, Camera camera, Ink ink) {
    /** In a larger crowd only some bodies get trails and lines, or they would hide everything. */
    private static final int MOST_TRACED = 60;

    /** Engines agree about a body that they all have within this many pixels. */
    private static final double AGREEMENT = 1;

    /** The colour of a body that the engines agree about. */
    public static int agreement(Ink ink) {
        return Ink.mixed(ink.paper(), 0xff8a8a8a, 0.7);
    }

    /** One engine now, and on some earlier ticks, oldest first. */
    public record Track(Frame frame, List<Frame> past, int colour) {}

    public void draw(List<Track> tracks) {
        if (tracks.isEmpty()) {
            return;
        }
        ScenePainter scene = new ScenePainter(pen, camera, ink);
        Frame first = tracks.get(0).frame();
        scene.bodies(first, id -> scene.colourOf(first, id), id -> !moves(first, id));
        // Painted over one another, the engines' colours would show agreement as the colour of the last.
        IntPredicate agreed = id -> tracks.size() > 1
                && first.has(id)
                && tracks.stream()
                        .map(Track::frame)
                        .allMatch(frame -> frame.has(id)
                                && frame.position(id).minus(first.position(id)).length() <= AGREEMENT
                                && Math.abs(frame.states().angle(id)
                                                - first.states().angle(id))
                                        < 0.05);
        scene.bodies(first, id -> agreement(ink), id -> moves(first, id) && agreed.test(id));
        for (Track track : tracks) {
            scene.bodies(
                    track.frame(),
                    id -> Ink.faded(track.colour(), 0.5),
                    id -> moves(track.frame(), id) && !agreed.test(id));
        }
        int stride = 1 + (int) first.ids().filter(id -> moves(first, id)).count() / MOST_TRACED;
        first.ids()
                .filter(id ->
                        moves(first, id) && (id % stride == 0 || first.actor(id).look() == Actor.Look.GOPHER))
                .filter(agreed.negate())
                .forEach(id -> {
                    String name = first.actor(id).name();
                    for (Track track : tracks) {
                        pen.line(
                                places(Stream.concat(track.past().stream(), Stream.of(track.frame())), id, name),
                                1.5,
                                false,
                                track.colour());
                    }
                    pen.line(places(tracks.stream().map(Track::frame), id, name), 1, false, Ink.faded(ink.text(), 0.7));
                });
    }

    private List<Vec> places(Stream<Frame> frames, int id, String name) {
        return frames.filter(frame -> frame.has(id) && frame.actor(id).name().equals(name))
                .map(frame -> camera.toScreen(frame.position(id)))
                .toList();
    }

    private static boolean moves(Frame frame, int id) {
        return frame.actor(id).body().type() != BodyType.STATIC;
    }
}
