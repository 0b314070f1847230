package org.hantei.draw.painter;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.draw.Camera;
import org.hantei.draw.Frame;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.engine.JointDef;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Vec;
import org.hantei.sim.AttachedJoint;

/**
 * Draws joints from the bodies' positions: a pin for a hinge, a square for a weld, a rail for a slider, and a rod, a coil
 * or a rope between two anchors. A joint is tinted like an overlap as it breaks.
 */
record JointPainter(Pen pen, Camera camera, Ink ink, Frame frame) {
    private static final double AMBER = 0.6;
    private static final double RED = 2;
    private static final int COIL_TURNS = 7;
    private static final int ROPE_PIECES = 16;
    /** How far a slider with no limits is drawn either way, in px. */
    private static final double RAIL = 60;

    void joints() {
        Bounds screen = camera.screen();
        for (AttachedJoint joint : frame.joints) {
            Vec from = camera.toScreen(joint.firstAnchor(frame.states()));
            Vec to = camera.toScreen(joint.secondAnchor(frame.states()));
            // A joint that has blown up could be millions of pixels long.
            if (from.minus(screen.centre()).length() + to.minus(from).length() < 50 * screen.width()) {
                joint(joint, from, to);
            }
        }
    }

    private void joint(AttachedJoint joint, Vec from, Vec to) {
        JointDef definition = joint.definition();
        int colour = tint(joint.error(frame.states()));
        double thinner = Math.min(thickness(definition.first()), thickness(definition.second()));
        double pin = Math.max(1, Math.min(4, 0.25 * thinner * camera.scale()));
        arm(definition.first(), joint.firstAnchor(frame.states()));
        arm(definition.second(), joint.secondAnchor(frame.states()));
        List<Vec> link =
                switch (definition.type()) {
                    case HINGE, WELD -> List.of(from, to);
                    case DISTANCE -> definition.spring().isPresent() ? coil(from, to, 2 * pin) : List.of(from, to);
                    case ROPE -> rope(from, to, definition.length() * camera.scale());
                    case SLIDER -> rail(joint, from);
                };
        pen.line(link, 1.5, definition.type() == JointDef.Type.SLIDER, colour);
        if (definition.type() == JointDef.Type.WELD) {
            pen.box(Bounds.centredOn(to, 2 * pin, 2 * pin), colour);
            return;
        }
        for (Vec anchor : definition.type() == JointDef.Type.SLIDER ? List.of(to) : List.of(from, to)) {
            pen.dot(anchor, pin, colour);
            if (pin > 2) {
                pen.dot(
                        anchor,
                        pin - 1.3,
                        definition.motor().filter(motor -> motor.speed() != 0).isPresent()
                                ? ink.accent()
                                : ink.paper());
            }
        }
    }

    private double thickness(int id) {
        Vec size = frame.actor(id).size();
        return Math.min(size.x(), size.y());
    }

    private int tint(double error) {
        return error < AMBER
                ? ink.text()
                : Ink.mixed(ink.warm(), ink.bad(), Math.min(1, (error - AMBER) / (RED - AMBER)));
    }

    /** Shows whose an anchor is, where it lies outside its body. */
    private void arm(int id, Vec anchor) {
        if (frame.depthIn(id, new Hull(List.of(anchor), 2)) < 0) {
            pen.line(camera.toScreen(frame.position(id)), camera.toScreen(anchor), 1.5, Ink.faded(ink.muted(), 0.7));
        }
    }

    private static List<Vec> coil(Vec from, Vec to, double width) {
        Vec along = to.minus(from);
        Vec across = new Vec(along.y(), -along.x()).times(width / Math.max(1, along.length()));
        int last = 2 * COIL_TURNS + 3;
        return IntStream.rangeClosed(0, last)
                .mapToObj(i -> from.plus(along.times((double) i / last))
                        .plus(across.times(i < 2 || i > last - 2 ? 0 : 1 - 2 * (i % 2))))
                .toList();
    }

    /** A slack rope hangs in a parabola of about its length. */
    private static List<Vec> rope(Vec from, Vec to, double length) {
        double span = to.minus(from).length();
        double sag = 0.45 * Math.sqrt(Math.max(0, length * length - span * span));
        return IntStream.rangeClosed(0, ROPE_PIECES)
                .mapToObj(i -> (double) i / ROPE_PIECES)
                .map(part -> from.plus(to.minus(from).times(part)).plus(new Vec(0, 4 * sag * part * (1 - part))))
                .toList();
    }

    private List<Vec> rail(AttachedJoint joint, Vec start) {
        double travel = joint.travel(frame.states());
        JointDef.Limits ends = joint.definition()
                .limits()
                .orElse(new JointDef.Limits(Math.min(0, travel) - RAIL, Math.max(0, travel) + RAIL));
        double longest = 50 * camera.screen().width();
        return Stream.of(ends.lower(), ends.upper())
                .map(end -> Math.max(-longest, Math.min(longest, end * camera.scale())))
                .map(end -> start.plus(joint.axis(frame.states()).times(end)))
                .toList();
    }
}
