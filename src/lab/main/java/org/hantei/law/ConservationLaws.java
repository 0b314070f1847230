package org.hantei.law;

import java.util.List;
import java.util.Optional;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Feature;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Behaviour;
import org.hantei.scene.Expectation;
import org.hantei.scene.Scene;
import org.hantei.text.Text;

/** The laws about what is kept: the bodies in a room, energy, momentum, and the record of every push. */
final class ConservationLaws {
    private ConservationLaws() {}

    static Optional<Breach> closedRoom(Choices choices, Rig rig) {
        Gas gas = new Gas(choices, choices.count(2, 1000));
        Sketch sketch = new Sketch(gravity(choices));
        double outer = gas.enclose(sketch);
        boolean stirred = choices.uses(Feature.KINEMATIC, "is stirred", 0.25);
        int ticks = choices.integer("ticks", 2, 120);
        if (stirred) {
            gas.stir(sketch, ticks);
        }
        Behaviour steering = choices.flag("is steered", 0.3) ? Pack.chase(choices) : null;
        if (steering != null) {
            sketch.add(Pack.TARGET, Sketch.wall(3 * outer, Math.rint(outer * choices.number("target", -3, 3)), 8, 8));
        }
        gas.fill(sketch, steering);
        Frame frame = Frame.turned(choices.turn("room angle", 0.5));
        Bounds room = Hull.of(new Shape.Box(2 * outer, 2 * outer), Vec.ZERO, frame.angle())
                .bounds();
        return rig.check(
                frame.apply(sketch.scene(ticks, 1)),
                Expect.inside(Population.GROUP, room),
                "The expected range is the outside of the room.");
    }

    static Optional<Breach> energy(Choices choices, Rig rig) {
        Gas gas = new Gas(choices, choices.count(2, 200));
        double gravity = gravity(choices);
        Sketch sketch = new Sketch(gravity);
        gas.enclose(sketch);
        gas.fill(sketch, null);
        Scene scene = sketch.scene(choices.integer("ticks", 2, 180), 180);
        double mass = 0;
        double energy = 0;
        for (Actor actor : scene.bodies()) {
            BodyDef body = actor.body();
            if (body.type() == BodyType.DYNAMIC) {
                mass += body.mass();
                energy += body.mass()
                        * (body.velocity().dot(body.velocity()) / 2
                                + gravity * (gas.half() - body.position().y()));
            }
        }
        // A step may misplace a bounce by one tick's travel, and a skin may lift every body by a pixel.
        double lift = 1 + Math.sqrt(2 * energy / mass) * Scene.TICK_SECONDS;
        return rig.check(
                Frame.turned(choices.turn("room angle", 0.3)).apply(scene),
                List.of(Expect.atMost(Expectation.Measure.ENERGY_GAIN, 0.02 * energy / mass + gravity * lift)),
                "At the start the energy per unit of mass is " + Text.figure(energy / mass)
                        + " px²/s², counted from the floor.");
    }

    static Optional<Breach> momentum(Choices choices, Rig rig) {
        Sketch sketch = new Sketch(0);
        new Gas(choices, choices.count(2, 300)).implode(sketch);
        return rig.check(
                sketch.scene(choices.integer("ticks", 2, 90), 90),
                List.of(Expect.atMost(Expectation.Measure.MOMENTUM_ERROR, 1)),
                "Nothing acts on these bodies from outside.");
    }

    static Optional<Breach> contacts(Choices choices, Rig rig) {
        Gas gas = new Gas(choices, choices.count(2, 200));
        Sketch sketch = new Sketch(gravity(choices));
        gas.enclose(sketch);
        int ticks = choices.integer("ticks", 2, 120);
        if (choices.uses(Feature.KINEMATIC, "is stirred", 0.25)) {
            gas.stir(sketch, ticks);
        }
        gas.fill(sketch, null);
        return rig.check(
                Frame.turned(choices.turn("room angle", 0.3)).apply(sketch.scene(ticks, ticks)),
                List.of(Expect.atMost(Expectation.Measure.UNREPORTED_PUSHES, 0)),
                "Only a contact can change these bodies' velocities, apart from gravity.");
    }

    private static double gravity(Choices choices) {
        return choices.falls(0.5) ? choices.number("gravity", 300, 1800) : 0;
    }
}
