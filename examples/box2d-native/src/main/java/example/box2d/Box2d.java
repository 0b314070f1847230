package example.box2d;

import com.sun.jna.Callback;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import com.sun.jna.Structure;
import java.util.Optional;

/**
 * The part of Box2D 3.1's C interface that the adapter uses, for any 64-bit platform. An id is a small struct of
 * integers, which all of them pass as one int or long. The calls made for each body on each tick are in {@link Motion}.
 */
public final class Box2d {
    /** Empty if no library of version 3.1 could be loaded. The adapter's field offsets hold for no other. */
    static final Optional<String> VERSION = load();

    private Box2d() {}

    /** A b2Version. */
    @Structure.FieldOrder({"major", "minor", "revision"})
    public static final class Version extends Structure implements Structure.ByValue {
        public int major;
        public int minor;
        public int revision;
    }

    /** A b2Vec2, or a b2Rot with the cosine first. */
    @Structure.FieldOrder({"x", "y"})
    public static final class Pair extends Structure implements Structure.ByValue {
        public float x;
        public float y;

        static Pair of(double x, double y) {
            Pair pair = new Pair();
            pair.x = (float) x;
            pair.y = (float) y;
            return pair;
        }
    }

    /** A b2MassData. */
    @Structure.FieldOrder({"mass", "centreX", "centreY", "inertia"})
    public static final class Mass extends Structure implements Structure.ByValue {
        public float mass;
        public float centreX;
        public float centreY;
        public float inertia;
    }

    /** A b2QueryFilter that accepts every shape. */
    @Structure.FieldOrder({"categoryBits", "maskBits"})
    public static final class Everything extends Structure implements Structure.ByValue {
        public long categoryBits = -1;
        public long maskBits = -1;
    }

    /** Room for any struct too large for registers, such as a definition. Its fields are reached by their offsets. */
    @Structure.FieldOrder("words")
    public static final class Large extends Structure implements Structure.ByValue {
        public long[] words = new long[20];
    }

    /** A b2PreSolveFcn. It returns 1 to let the contact push. */
    public interface PreSolve extends Callback {
        byte invoke(long shapeA, long shapeB, Pointer manifold, long context);
    }

    /** A b2OverlapResultFcn. It returns 1 to go on. */
    public interface OverlapVisitor extends Callback {
        byte invoke(long shape, long context);
    }

    /** A b2CastResultFcn. It returns the fraction to go on to, or -1 to ignore the shape. */
    public interface CastVisitor extends Callback {
        float invoke(long shape, Pair point, Pair normal, float fraction, long context);
    }

    private static Optional<String> load() {
        try {
            NativeLibrary library = NativeLibrary.getInstance("box2d");
            Version found = (Version) library.getFunction("b2GetVersion").invoke(Version.class, new Object[0]);
            if (found.major != 3 || found.minor != 1) {
                return Optional.empty();
            }
            Native.register(Box2d.class, library);
            return Optional.of("3.1." + found.revision);
        } catch (UnsatisfiedLinkError missing) {
            return Optional.empty();
        }
    }

    static byte bool(boolean value) {
        return (byte) (value ? 1 : 0);
    }

    static native Large b2DefaultWorldDef();
    static native int b2CreateWorld(Pointer definition);
    static native void b2DestroyWorld(int world);
    static native void b2World_Step(int world, float dt, int subStepCount);
    static native void b2World_SetPreSolveCallback(int world, PreSolve callback, long context);
    static native Large b2World_GetSensorEvents(int world);
    static native Large b2World_GetContactEvents(int world);
    static native long b2World_OverlapShape(int world, Pointer proxy, Everything filter, OverlapVisitor visitor, long context);
    static native long b2World_CastRay(int world, Pair origin, Pair move, Everything filter, CastVisitor visitor, long context);
    static native long b2World_CastShape(int world, Pointer proxy, Pair move, Everything filter, CastVisitor visitor, long context);

    static native Large b2DefaultBodyDef();
    static native long b2CreateBody(int world, Pointer definition);
    static native void b2DestroyBody(long body);
    static native void b2Body_SetMassData(long body, Mass mass);
    static native void b2Body_SetBullet(long body, byte bullet);
    static native void b2Body_SetGravityScale(long body, float scale);
    static native void b2Body_SetLinearDamping(long body, float damping);
    static native void b2Body_SetAngularDamping(long body, float damping);
    static native void b2Body_EnableSleep(long body, byte allowed);
    static native void b2Body_SetAwake(long body, byte awake);
    static native void b2Body_SetTransform(long body, Pair position, Pair rotation);
    static native float b2Body_GetAngularVelocity(long body);
    static native void b2Body_SetAngularVelocity(long body, float spin);
    static native void b2Body_ApplyTorque(long body, float torque, byte wake);
    static native void b2Body_ApplyLinearImpulse(long body, Pair impulse, Pair point, byte wake);
    static native void b2Body_ApplyLinearImpulseToCenter(long body, Pair impulse, byte wake);
    static native int b2Body_GetContactCapacity(long body);
    static native int b2Body_GetContactData(long body, Pointer contacts, int capacity);
    static native int b2Body_GetJointCount(long body);
    static native int b2Body_GetJoints(long body, long[] joints, int capacity);

    static native Large b2DefaultShapeDef();
    static native Large b2MakeOffsetBox(float halfWidth, float halfHeight, Pair centre, Pair rotation);
    static native Large b2ComputeHull(float[] points, int count);
    static native Large b2MakePolygon(Pointer hull, float radius);
    static native long b2CreateCircleShape(long body, Pointer definition, float[] circle);
    static native long b2CreateCapsuleShape(long body, Pointer definition, float[] capsule);
    static native long b2CreatePolygonShape(long body, Pointer definition, Pointer polygon);
    static native void b2DestroyShape(long shape, byte updateBodyMass);
    static native void b2Shape_EnablePreSolveEvents(long shape, byte enabled);
    static native int b2Shape_GetSensorCapacity(long shape);
    static native int b2Shape_GetSensorOverlaps(long shape, long[] overlaps, int capacity);

    static native Large b2DefaultChainDef();
    static native long b2CreateChain(long body, Pointer definition);
    static native void b2DestroyChain(long chain);
    static native int b2Chain_GetSegmentCount(long chain);
    static native int b2Chain_GetSegments(long chain, long[] segments, int capacity);

    static native Large b2DefaultRevoluteJointDef();
    static native Large b2DefaultPrismaticJointDef();
    static native Large b2DefaultDistanceJointDef();
    static native Large b2DefaultWeldJointDef();
    static native long b2CreateRevoluteJoint(int world, Pointer definition);
    static native long b2CreatePrismaticJoint(int world, Pointer definition);
    static native long b2CreateDistanceJoint(int world, Pointer definition);
    static native long b2CreateWeldJoint(int world, Pointer definition);
    static native void b2DestroyJoint(long joint);
    static native void b2Joint_WakeBodies(long joint);
}
