package example.box2d;

import org.hantei.engine.JointDef;
import org.hantei.geometry.Vec;

/** Turns a joint into Box2D's own. Each number passed to a {@link Struct} is a field's offset, from types.h. */
record Box2dJoints(int world, double scale) {
    /** Box2D 3.1 takes no hinge limit nearer half a turn than this. */
    private static final double WIDEST_LIMIT = 0.99 * Math.PI;

    /** One of the two bodies as it lies now, in pixels. */
    record End(long body, Vec position, double angle) {}

    long create(JointDef joint, End first, End second) {
        Struct definition = new Struct(switch (joint.type()) {
            case HINGE -> Box2d.b2DefaultRevoluteJointDef();
            case SLIDER -> Box2d.b2DefaultPrismaticJointDef();
            case DISTANCE, ROPE -> Box2d.b2DefaultDistanceJointDef();
            case WELD -> Box2d.b2DefaultWeldJointDef();
        });
        definition.int64(0, first.body())
                .int64(8, second.body())
                .vector(16, local(first, joint.firstAnchor()))
                .vector(24, local(second, joint.secondAnchor()));
        double referenceAngle = Math.IEEEremainder(second.angle() - first.angle(), 2 * Math.PI);
        return switch (joint.type()) {
            case HINGE -> hinge(joint, definition.real(32, referenceAngle));
            case SLIDER -> slider(joint, definition.vector(32, joint.axis().rotated(-first.angle())).real(40, referenceAngle));
            case DISTANCE, ROPE -> distance(joint, definition);
            case WELD -> Box2d.b2CreateWeldJoint(world, definition.real(32, referenceAngle).flag(52, joint.collide()).pointer());
        };
    }

    private Vec local(End end, Vec point) {
        return point.minus(end.position()).rotated(-end.angle()).times(1 / scale);
    }

    private long hinge(JointDef joint, Struct definition) {
        joint.limits().ifPresent(limits -> definition.flag(52, true).real(56, allowed(limits.lower())).real(60, allowed(limits.upper())));
        joint.motor().ifPresent(motor -> definition.flag(64, true).real(68, motor.maxEffort() / (scale * scale)).real(72, motor.speed()));
        return Box2d.b2CreateRevoluteJoint(world, definition.flag(80, joint.collide()).pointer());
    }

    private static double allowed(double limit) {
        return Math.max(-WIDEST_LIMIT, Math.min(WIDEST_LIMIT, limit));
    }

    private long slider(JointDef joint, Struct definition) {
        joint.limits().ifPresent(limits -> definition.flag(60, true).real(64, limits.lower() / scale).real(68, limits.upper() / scale));
        joint.motor().ifPresent(motor -> definition.flag(72, true).real(76, motor.maxEffort() / scale).real(80, motor.speed() / scale));
        return Box2d.b2CreatePrismaticJoint(world, definition.flag(84, joint.collide()).pointer());
    }

    private long distance(JointDef joint, Struct definition) {
        definition.real(32, joint.length() / scale);
        joint.spring().ifPresent(spring -> definition.flag(36, true).real(40, spring.hertz()).real(44, spring.dampingRatio()));
        if (joint.type() == JointDef.Type.ROPE) {
            // A spring with no stiffness leaves only the limit on the length.
            definition.flag(36, true).real(40, 0).flag(48, true).real(56, joint.length() / scale);
        }
        return Box2d.b2CreateDistanceJoint(world, definition.flag(72, joint.collide()).pointer());
    }
}
