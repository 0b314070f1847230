package org.hantei.lesson.exhibit;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.geometry.Vec;
import org.hantei.lesson.collision.Hits;
import org.hantei.lesson.collision.Rect;

/** The same shot at the same wall, tested three ways, with every place that each way looks. */
final class Tunnel extends Exhibit {
    private static final double WALL_X = 395;
    private static final double START = 20;
    private static final double SHOT = 10;
    private static final int TICKS_PER_MOVE = 8;

    enum Method {
        ONE_TEST("One test a tick"),
        SUBSTEPS("Four substeps a tick"),
        SWEPT("A swept test");

        private final String title;

        Method(String title) {
            this.title = title;
        }
    }

    final Knob speed;
    private final Method mistake;
    private int ticks;

    Tunnel(Method mistake) {
        this.mistake = mistake;
        speed = Knob.slider("Speed, px a tick", 4, 200, mistake == Method.ONE_TEST ? 50 : 160);
    }

    @Override
    public List<Knob> knobs() {
        return List.of(speed);
    }

    @Override
    public void tick(Keys keys) {
        speed.set(speed.get() + (ticks++ % 3 == 0 ? keys.x() : 0));
    }

    /** The move on which a method sees the wall, if it ever does. */
    OptionalInt stopsOn(Method method) {
        Rect wall = new Rect(WALL_X, 0, 6, 100);
        return IntStream.range(0, moves())
                .filter(move -> {
                    Rect shot = new Rect(START + move * speed.get(), 40, SHOT, SHOT);
                    return switch (method) {
                        case ONE_TEST -> Hits.atTheEnd(shot, speed.get(), wall);
                        case SUBSTEPS -> Hits.inFourSteps(shot, speed.get(), wall);
                        case SWEPT -> Hits.swept(shot, speed.get(), wall);
                    };
                })
                .findFirst();
    }

    private int moves() {
        return (int) Math.ceil((STAGE.width() - START) / speed.get());
    }

    @Override
    public void draw(Pen pen, Ink ink) {
        double top = 8;
        for (Method method : Method.values()) {
            boolean chosen = method == (isFixed() ? Method.SWEPT : mistake);
            boolean stops = stopsOn(method).isPresent();
            pen.box(
                    6,
                    top,
                    628,
                    122,
                    8,
                    Ink.faded(chosen ? (stops ? ink.good() : ink.bad()) : ink.muted(), chosen ? 0.13 : 0.05));
            pen.text(method.title, new Vec(START, top + 26), 16, Pen.Align.LEFT, chosen ? ink.text() : ink.muted());
            pen.text(
                    stops ? "stops at the wall" : "goes through",
                    new Vec(620, top + 26),
                    16,
                    Pen.Align.RIGHT,
                    stops ? ink.good() : ink.bad());
            pen.box(WALL_X, top + 16, 6, 94, 0, ink.wall());
            drawPath(pen, ink, method, top + 66);
            top += 131;
        }
    }

    private void drawPath(Pen pen, Ink ink, Method method, double y) {
        OptionalInt stop = stopsOn(method);
        int moves = stop.isPresent() ? stop.getAsInt() + 1 : moves();
        int looks = method == Method.SUBSTEPS ? 4 : 1;
        for (int look = 1; look <= moves * looks; look++) {
            double x = START + (double) look * speed.get() / looks;
            double from = method == Method.SWEPT ? x - speed.get() : x;
            if (stop.isEmpty() || from < WALL_X + 6) {
                pen.box(from, y, x - from + SHOT, SHOT, 0, Ink.faded(ink.accent(), 0.3));
            }
        }
        double now = START + Math.min(moves, ticks / TICKS_PER_MOVE % (moves + 6)) * speed.get();
        pen.box(stop.isPresent() ? Math.min(now, WALL_X - SHOT) : now, y - 1, SHOT, SHOT + 2, 2, ink.accent());
    }

    @Override
    public void demonstrate() {
        ticks = TICKS_PER_MOVE * (int) Math.ceil((WALL_X - START) / speed.get());
    }

    @Override
    public List<Line> lines() {
        return List.of(
                Line.less("a whole move", speed.get(), "shot plus wall", SHOT + 6),
                Line.less("a quarter move", speed.get() / 4.0, "shot plus wall", SHOT + 6),
                Line.of("A move shorter than shot plus wall cannot jump the wall."));
    }
}
