package org.hantei.ui.state;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.hantei.draw.Camera;
import org.hantei.draw.Frame;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.engine.BodyType;
import org.hantei.engine.Range;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.crowd.FlowField;
import org.hantei.sim.Edit;
import org.jspecify.annotations.Nullable;

/** Turns presses and drags, in world coordinates, into edits. The mouse and the keyboard's cursor both come here. */
public final class EditTools {
    /** In screen pixels: how near a press must be to a body, and how far a drag must go to be one. */
    private static final double SLACK = 5;

    private static final double SPAWN_SPACING = 16;
    private static final double THINNEST_WALL = 2;

    public enum Tool {
        MOVE("Move", "Drag a body, or click it to inspect it. Drag empty space to pan."),
        SPAWN("Spawn", "Click or drag to add enemies."),
        WALL("Wall", "Drag to draw a wall."),
        ERASE("Erase", "Click or drag over walls and bodies to remove them."),
        SHOOT("Shoot", "Drag from where the shot starts toward its target. A click fires from the gopher.");

        public final String title;
        public final String hint;

        Tool(String title, String hint) {
            this.title = title;
            this.hint = hint;
        }
    }

    private final Workbench bench;
    private @Nullable Vec start;
    private @Nullable Vec cursor;
    private @Nullable String held;
    private Vec last = Vec.ZERO;
    private boolean dragged;
    /** One gesture is one step of undo, however many edits it makes. */
    private boolean remembered;

    public EditTools(Workbench bench) {
        this.bench = bench;
    }

    /** Returns false if there is nothing to do here, so that the drag can pan instead. */
    public boolean press(Vec at, Frame frame) {
        start = at;
        last = at;
        dragged = false;
        held = null;
        Optional<Actor> body = bodyAt(at, frame);
        switch (bench.tool.get()) {
            case MOVE ->
                held = body.filter(actor -> actor.body().type() == BodyType.DYNAMIC)
                        .map(Actor::name)
                        .orElse(null);
            case SPAWN -> send(new Edit.SpawnEnemy(tidy(at)));
            case ERASE -> body.ifPresent(actor -> send(new Edit.Erase(actor.name())));
            case WALL, SHOOT -> bench.repaint();
        }
        return bench.tool.get() != Tool.MOVE || held != null;
    }

    public void drag(Vec at, Frame frame) {
        dragged |= start != null && at.minus(start).length() > slack();
        if (held != null && dragged) {
            rememberOnce();
            bench.session().controls.drag(new Edit.Drag(held, tidy(at)));
            bench.session().noticeEdit();
        } else if (bench.tool.get() == Tool.SPAWN && at.minus(last).length() < SPAWN_SPACING) {
            return;
        } else if (bench.tool.get() == Tool.SPAWN || bench.tool.get() == Tool.ERASE) {
            press(at, frame);
        }
        last = at;
        bench.repaint();
    }

    /** A pan is a drag too, so its release selects nothing. */
    public void notePan() {
        dragged = true;
    }

    public void release(Vec at, Frame frame) {
        Vec from = start;
        start = null;
        bench.session().controls.drag(null);
        if (from == null) {
            return;
        }
        if (bench.tool.get() == Tool.MOVE && !dragged) {
            bench.selected.set(bodyAt(at, frame).map(Actor::name).orElse(""));
        } else if (bench.tool.get() == Tool.WALL && dragged) {
            send(new Edit.AddWall(wall(from, at)));
        } else if (bench.tool.get() == Tool.SHOOT) {
            send(dragged ? new Edit.Shoot(tidy(from), tidy(at)) : new Edit.Shoot(tidy(muzzle(frame, at)), tidy(at)));
        }
        remembered = false;
        bench.repaint();
    }

    /** Just outside the gopher, on the side of the target. */
    private Vec muzzle(Frame frame, Vec target) {
        return frame.ids()
                .filter(id -> frame.actor(id).isPlayer())
                .mapToObj(id -> {
                    Vec aim = target.minus(frame.position(id));
                    Shape shape = FlowField.outlineOf(frame.actor(id).body());
                    return frame.position(id)
                            .plus(aim.times((Math.hypot(shape.width(), shape.height()) / 2 + 4)
                                    / Math.max(1e-9, aim.length())));
                })
                .findFirst()
                .orElse(target.minus(new Vec(200, 0)));
    }

    public void moveCursor(int x, int y, Frame frame) {
        Camera camera = bench.viewpoint.current();
        Vec at = cursor == null ? camera.centre() : cursor.plus(new Vec(x, y).times(2 * SLACK / camera.scale()));
        cursor = at;
        if (start != null) {
            drag(at, frame);
        }
        bench.repaint();
    }

    /** The first press of the key is the button going down, and for a tool that drags, the second is its coming up. */
    public void clickAtCursor(Frame frame) {
        Vec at = cursor;
        if (at == null) {
            moveCursor(0, 0, frame);
        } else if (start != null
                || !press(at, frame)
                || bench.tool.get() == Tool.SPAWN
                || bench.tool.get() == Tool.ERASE) {
            release(at, frame);
        }
    }

    public void cancel() {
        start = null;
        cursor = null;
        remembered = false;
        bench.session().controls.drag(null);
        bench.repaint();
    }

    public void draw(Pen pen, Camera camera, Ink ink) {
        if (start != null && bench.tool.get() == Tool.WALL) {
            pen.box(camera.toScreen(wall(start, last)), Ink.faded(ink.accent(), 0.5));
        } else if (start != null && bench.tool.get() == Tool.SHOOT) {
            pen.line(List.of(camera.toScreen(start), camera.toScreen(last)), 2, true, ink.accent());
        }
        if (cursor != null) {
            Vec at = camera.toScreen(cursor);
            Stream.of(new Vec(9, 0), new Vec(0, 9))
                    .forEach(arm -> pen.line(at.minus(arm), at.plus(arm), start == null ? 2 : 4, ink.accent()));
        }
    }

    private static Bounds wall(Vec from, Vec to) {
        Bounds drawn = Bounds.around(List.of(tidy(from), tidy(to)));
        return Bounds.centredOn(
                drawn.centre(),
                Math.max(THINNEST_WALL, Math.min(1e6, drawn.width())),
                Math.max(THINNEST_WALL, Math.min(1e6, drawn.height())));
    }

    private Optional<Actor> bodyAt(Vec at, Frame frame) {
        return frame.bodyAt(at, slack());
    }

    private double slack() {
        return SLACK / bench.viewpoint.current().scale();
    }

    private void rememberOnce() {
        if (!remembered) {
            bench.rememberForUndo();
        }
        remembered = true;
    }

    private void send(Edit edit) {
        rememberOnce();
        bench.session().controls.add(edit);
        bench.session().noticeEdit();
    }

    /** Half pixels keep recordings and saved scenes short. */
    private static Vec tidy(Vec point) {
        DoubleUnaryOperator tidy =
                value -> Math.max(Range.POSITION.min(), Math.min(Range.POSITION.max(), Math.rint(2 * value) / 2));
        return new Vec(tidy.applyAsDouble(point.x()), tidy.applyAsDouble(point.y()));
    }
}
