package org.hantei.law;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.Feature;
import org.hantei.engine.Range;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Rule;
import org.hantei.scene.Scene;
import org.hantei.scene.Schedule;
import org.hantei.text.Text;

/** The laws that change a scene in a way that physics takes no notice of. */
final class InvarianceLaws {
    /** In px. Floats still resolve 0.002 px there. */
    private static final double FAR = 30_000;

    private InvarianceLaws() {}

    static Optional<Breach> turned(Choices choices, Rig rig) {
        double angle = choices.angle("scene angle");
        // No turn at all would test nothing.
        Frame frame = Frame.turned(angle == 0 ? Math.toRadians(1) : angle);
        return inFrame(
                choices,
                rig,
                frame,
                "the same scene before it was turned by " + Text.figure(Math.toDegrees(frame.angle())) + "°");
    }

    static Optional<Breach> mirrored(Choices choices, Rig rig) {
        return inFrame(choices, rig, new Frame(true, 0, Vec.ZERO, Vec.ZERO), "the same scene in a mirror");
    }

    static Optional<Breach> moved(Choices choices, Rig rig) {
        Vec shift = Sketch.velocity(choices.magnitude("distance", 10, FAR), choices.number("bearing", -180, 180));
        return inFrame(
                choices,
                rig,
                new Frame(false, 0, shift, Vec.ZERO),
                "the same scene before it was moved by " + inWords(shift) + " px");
    }

    static Optional<Breach> carried(Choices choices, Rig rig) {
        Vec velocity = Sketch.velocity(choices.speed("platform speed", 20, 400), choices.number("bearing", -180, 180));
        return inFrame(
                choices,
                rig,
                new Frame(false, 0, Vec.ZERO, velocity),
                "the same scene before all of it was set moving at " + inWords(velocity) + " px/s");
    }

    static Optional<Breach> order(Choices choices, Rig rig) {
        Twins.Subject subject = Situations.any(choices, true);
        List<Actor> bodies = new ArrayList<>(subject.scene().bodies());
        boolean shuffled = subject.chaotic() && choices.flag("is shuffled", 0.7);
        if (shuffled) {
            bodies.sort(Comparator.comparingDouble(actor -> choices.uniform(actor.name() + " turn")));
        } else {
            Collections.reverse(bodies);
        }
        return Twins.compare(
                rig,
                subject,
                subject.scene().withBodies(bodies),
                Frame.SAME,
                "the same bodies in " + (shuffled ? "the order of their numbers" : "reverse order"));
    }

    static Optional<Breach> distantBody(Choices choices, Rig rig) {
        Twins.Subject subject = Situations.any(choices, true);
        Scene scene = subject.scene();
        int life = choices.flag("strangers leave", 0.6)
                ? choices.integer("strangers' life", 1, 30)
                : Actor.Life.USUAL.ticks();
        List<BodyDef> kinds = strangers(choices);
        List<Actor> strangers = choices.members("stranger", kinds.size()).stream()
                .filter(number -> number == 0 || choices.uniform("stranger " + number) < 0.6)
                .map(number -> new Actor(
                        "stranger-" + number,
                        "stranger",
                        kinds.get(number).withPosition(new Vec(-FAR / 2 - 1200 * number, 0)),
                        Actor.Hold.NONE,
                        null,
                        Actor.Look.PLAIN,
                        new Actor.Life(1, life)))
                .toList();
        int start = choices.flag("strangers come late", 0.5) ? choices.integer("strangers' start", 1, 15) : 0;
        Schedule once = new Schedule(start, start + 1, 1, 1);
        Scene twin = start == 0
                ? scene.withBodies(Stream.concat(strangers.stream(), scene.bodies().stream())
                        .toList())
                : scene.withRules(strangers.stream()
                        .<Rule>map(
                                stranger -> new Rule.Spawn(once, Integer.MAX_VALUE, stranger, null, Vec.ZERO, null, 0))
                        .toList());
        return Twins.compare(rig, subject, twin, Frame.SAME, "the same scene without the strangers");
    }

    /** Bodies with one unusual property each, such as an engine might switch its whole solver for. */
    private static List<BodyDef> strangers(Choices choices) {
        BodyDef plain = Figure.any(choices, "stranger", 16).at(0, 0);
        return Stream.of(
                        plain,
                        plain.withDamping(0.1),
                        plain.withGravityScale(-0.1),
                        plain.withRestitution(1),
                        plain.withFriction(1),
                        plain.withMass(10_000),
                        plain.withBullet(true).withVelocity(new Vec(-1500, 0)),
                        plain.withSensor(true),
                        plain.withShape(new Shape.Box(1000, 1000)),
                        plain.withShape(new Shape.Box(1, 1)),
                        Sketch.moving(plain, new Vec(-100, 0)),
                        Sketch.wall(0, 0, 64, 16).withOneWay(true))
                .filter(body -> Stream.of(Feature.values())
                        .allMatch(feature -> choices.allows(feature) || !feature.isUsedBy(body)))
                .toList();
    }

    private static Optional<Breach> inFrame(Choices choices, Rig rig, Frame frame, String relation) {
        Twins.Subject subject = Situations.any(choices, frame.velocity().length() == 0);
        return Twins.compare(rig, subject, frame.apply(subject.scene()), frame, relation);
    }

    private static String inWords(Vec vector) {
        return "(" + Range.plain(vector.x()) + ", " + Range.plain(vector.y()) + ")";
    }
}
