package org.hantei.lesson.exhibit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.hantei.draw.Camera;
import org.hantei.draw.Ink;
import org.hantei.draw.Layer;
import org.hantei.draw.Pen;
import org.hantei.draw.painter.LayerPainter;
import org.hantei.draw.painter.TrialPainter;
import org.hantei.engine.BodyType;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.referee.CheckText;
import org.hantei.sim.Input;
import org.hantei.sim.Setup;
import org.hantei.text.Text;

/** One scene on several real engines. The one that the switch chooses is large, and all are small below it. */
final class SideBySide extends Exhibit {
    private static final Bounds LARGE = new Bounds(6, 30, 634, 262);
    /** The end is held for this long before the scene starts again. */
    private static final int TICKS_HELD = 120;

    final List<EngineRun> runs = new ArrayList<>();
    private final Staging staging;
    private final Setup setup;
    private final TrialPainter painter;
    private final int mistake;
    private final int fix;
    private boolean steered;
    private int ticks;

    SideBySide(Staging staging, int mistake, int fix) {
        this.staging = staging;
        this.mistake = mistake;
        this.fix = fix;
        setup = staging.setup();
        painter = new TrialPainter(setup);
    }

    EngineRun chosen() {
        return runs.get(isFixed() ? fix : mistake);
    }

    @Override
    void switched() {
        close();
        List<EngineRun> before = List.copyOf(runs);
        runs.clear();
        steered = false;
        ticks = 0;
        for (int index = 0; index < staging.names().size(); index++) {
            // One that has failed stays so, since a hang would hold up the lesson again at every restart.
            boolean failed =
                    index < before.size() && before.get(index).failure().isPresent();
            runs.add(
                    failed
                            ? before.get(index)
                            : new EngineRun(
                                    setup,
                                    staging.names().get(index),
                                    staging.entrants().get(index),
                                    staging.layers(),
                                    staging.calls()
                                            .into(
                                                    staging.entrants().get(index),
                                                    setup.actors().size(),
                                                    1)));
        }
    }

    @Override
    public void tick(Keys keys) {
        int last = setup.scene().ticks();
        steered |= keys.x() != 0 || keys.y() != 0;
        if (keys.action() || (!steered && ticks >= last + TICKS_HELD)) {
            switched();
        }
        if (++ticks <= last || steered) {
            // The first to step after a drawing finds the caches cold, so each takes its turn at being first.
            for (int turn = 0; turn < runs.size(); turn++) {
                runs.get((ticks + turn) % runs.size()).tick(new Input(steered, keys.x(), keys.y()));
            }
        }
    }

    @Override
    public void demonstrate() {
        run(setup.scene().ticks());
    }

    /** A picture has no lines of numbers, so it does not wait for the end. */
    @Override
    public Exhibit still() {
        run(Math.min(TICKS_HELD, setup.scene().ticks()));
        close();
        return this;
    }

    @Override
    public void draw(Pen pen, Ink ink) {
        int colour = isFixed() ? ink.good() : ink.bad();
        draw(pen, ink, chosen(), LARGE, 12);
        pen.text(chosen().name, new Vec(STAGE.centre().x(), 22), 18, Pen.Align.CENTRE, colour);
        double width = Math.min(220, (STAGE.width() - 6) / runs.size());
        double left = (STAGE.width() + 6 - width * runs.size()) / 2;
        for (int index = 0; index < runs.size(); index++) {
            EngineRun run = runs.get(index);
            Bounds pane = new Bounds(left + index * width, 270, left + (index + 1) * width - 6, 356);
            draw(pen, ink, run, pane, 0);
            pen.outline(pane, run.equals(chosen()) ? 2.5 : 1, false, run.equals(chosen()) ? colour : ink.grid());
            boolean judged = run.failure().isPresent() || (!run.checks().isEmpty() && !steered);
            pen.text(
                    (judged ? run.passed() ? "✓ " : "✗ " : "") + run.name,
                    new Vec(pane.centre().x(), 374),
                    15,
                    Pen.Align.CENTRE,
                    judged ? run.passed() ? ink.good() : ink.bad() : ink.text());
            // Enlarged text leaves a narrow pane no room for the words.
            String cost = run.cost() + (width > 9 * pen.legible(12) ? " a step" : "");
            pen.text(
                    cost, new Vec(pane.centre().x(), 383 + pen.legible(12) * 2 / 3), 12, Pen.Align.CENTRE, ink.muted());
        }
    }

    private void draw(Pen pen, Ink ink, EngineRun run, Bounds pane, double textSize) {
        Camera camera = Camera.fitting(painter.extent(), pane);
        pen.clipped(pane, () -> {
            painter.draw(pen, camera, ink, run.frame, textSize);
            new LayerPainter(pen, camera, ink).draw(run.frame, staging.layers());
        });
    }

    @Override
    public List<Line> lines() {
        EngineRun run = chosen();
        if (run.failure().isPresent()) {
            return List.of(Line.of("It stopped: " + Text.oneLine(run.failure().get())));
        }
        if (!run.checks().isEmpty() && !steered) {
            return run.checks().stream()
                    .map(check -> Line.of((check.passed() ? "✓ " : "✗ ") + CheckText.of(check)))
                    .toList();
        }
        if (staging.layers().contains(Layer.SLEEPING)) {
            return List.of(Line.of("Asleep: " + run.frame.sleepers() + " of "
                    + run.frame
                            .ids()
                            .filter(id -> run.frame.actor(id).body().type() == BodyType.DYNAMIC)
                            .count() + " bodies"));
        }
        return Stream.concat(
                        Stream.of(Line.of("Overlap: " + Line.number(run.overlap()) + " px")),
                        run.contacts().map(count -> Line.of("Contacts dealt with on this tick: " + count)).stream())
                .toList();
    }

    @Override
    public void close() {
        runs.forEach(EngineRun::close);
    }
}
