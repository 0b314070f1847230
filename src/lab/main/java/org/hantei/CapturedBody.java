package org.hantei;

import java.util.ArrayList;
import java.util.List;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.Range;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.MassData;
import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;

/** One body as a library holds it: in metres and radians, with y up. */
final class CapturedBody {
    /** A scene's limit of 100,000 degrees a second. */
    private static final Range SPIN = new Range(-1745, 1745);

    /** An inertia of this many px^2 times the mass keeps a spin as it is, whatever hits the body. */
    private static final double UNSTOPPABLE = 1e12;

    /** The shapes account for the library's centre of mass to within this many px, and its inertia to within this share. */
    private static final double SAME = 1e-3;

    enum Outline {
        /** Everything within the radius of a point, a segment or a polygon. */
        CONVEX,
        /** Edges that are solid from both sides. The first point is repeated to close a loop. */
        LINE,
        /** An edge whose ghost vertices smooth the way on to its neighbours. */
        GHOSTED_EDGE,
        /** The same, solid only on the right of its direction. */
        LINK
    }

    record Material(double density, double friction, double restitution, boolean sensor, CaptureFilters.Filter filter) {
        Fixture on(Outline outline, List<Vec> points, double radius) {
            return new Fixture(outline, points, radius, this);
        }
    }

    record Fixture(Outline outline, List<Vec> points, double radius, Material material) {}

    final BodyType type;
    final @Nullable String label;
    final List<Fixture> fixtures = new ArrayList<>();
    String name = "";
    String group = "";
    Vec position = Vec.ZERO;
    double angle;
    Vec velocity = Vec.ZERO;
    double spin;
    /** The inertia is about the centre of mass. A mass or an inertia of zero stands for an infinite one. */
    MassData mass = MassData.NONE;

    double gravityScale = 1;
    double damping;
    double spinDamping;
    boolean bullet;
    boolean active = true;
    boolean asleep;
    boolean maySleep = true;

    CapturedBody(BodyType type, @Nullable String label) {
        this.type = type;
        this.label = label;
    }

    /** Whether it is dynamic and its angle can change. */
    boolean turns() {
        return type == BodyType.DYNAMIC && (mass.inertia() > 0 || CaptureScale.turn(spin) != 0);
    }

    BodyDef convert(List<ShapeDef> shapes, CaptureScale scale, CaptureNotes notes) {
        Vec at = scale.point(position);
        BodyDef body = BodyDef.of(type, shapes, at.x(), at.y())
                .withAngle(CaptureScale.turn(Math.IEEEremainder(angle, 2 * Math.PI)))
                .withBullet(bullet);
        if (type == BodyType.STATIC) {
            return body;
        }
        BodyDef free = type == BodyType.DYNAMIC ? dynamic(body, scale, notes) : body;
        return free.withVelocity(scale.point(velocity))
                .withSpin(CaptureScale.turn(notes.limited("a spin, in radians a second,", spin, SPIN, this)));
    }

    private BodyDef dynamic(BodyDef shaped, CaptureScale scale, CaptureNotes notes) {
        boolean immovable = mass.mass() == 0;
        BodyDef body = shaped.withMass(
                        immovable ? BodyDef.MASS.max() : notes.limited("a mass", mass.mass(), BodyDef.MASS, this))
                .withGravityScale(
                        immovable ? 0 : notes.limited("a gravity scale", gravityScale, BodyDef.GRAVITY_SCALE, this))
                .withDamping(notes.limited("damping", damping, BodyDef.DAMPING, this))
                .withSleep(!maySleep ? BodyDef.Sleep.NEVER : asleep ? BodyDef.Sleep.ASLEEP : BodyDef.Sleep.ALLOWED);
        if (!turns()) {
            return body;
        }
        MassData derived = body.massData();
        Vec centre = scale.point(mass.centre());
        double inertia = mass.inertia() > 0 ? scale.squared(mass.inertia()) : UNSTOPPABLE * body.mass();
        return body.withRotates(true)
                .withSpinDamping(notes.limited("spin damping", spinDamping, BodyDef.DAMPING, this))
                .withCentreOfMass(centre.minus(derived.centre()).length() > SAME ? centre : null)
                .withInertia(
                        Math.abs(inertia - derived.inertia()) > SAME * inertia
                                ? notes.limited("an inertia", inertia, BodyDef.INERTIA, this)
                                : null);
    }
}
