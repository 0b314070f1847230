package example.box2d;

import com.sun.jna.Native;
import com.sun.jna.Platform;
import example.box2d.Box2d.Pair;
import org.hantei.geometry.Vec;

/**
 * The calls that are made for each body on each tick, in metres. Passing a struct through JNA takes microseconds and
 * makes garbage, which would empty the caches before every step. So where a pair of floats travels in one floating-point
 * register, as on x86-64 outside Windows, it is passed as a double. Setting {@code box2d.portable} to true turns that off.
 */
interface Motion {
    static Motion forThisMachine() {
        boolean packed = Platform.ARCH.equals("x86-64") && !Platform.isWindows() && !Boolean.getBoolean("box2d.portable");
        return packed ? new Packed() : new Portable();
    }

    Vec position(long body);

    /** The cosine and the sine. */
    Vec rotation(long body);

    Vec velocity(long body);

    void setVelocity(long body, double x, double y);

    void applyForce(long body, double x, double y);

    /** Passes real structs. */
    final class Portable implements Motion {
        static {
            Native.register(Portable.class, "box2d");
        }

        private static native Pair b2Body_GetPosition(long body);
        private static native Pair b2Body_GetRotation(long body);
        private static native Pair b2Body_GetLinearVelocity(long body);
        private static native void b2Body_SetLinearVelocity(long body, Pair velocity);
        private static native void b2Body_ApplyForceToCenter(long body, Pair force, byte wake);

        @Override public Vec position(long body) { return vec(b2Body_GetPosition(body)); }
        @Override public Vec rotation(long body) { return vec(b2Body_GetRotation(body)); }
        @Override public Vec velocity(long body) { return vec(b2Body_GetLinearVelocity(body)); }
        @Override public void setVelocity(long body, double x, double y) { b2Body_SetLinearVelocity(body, Pair.of(x, y)); }
        @Override public void applyForce(long body, double x, double y) { b2Body_ApplyForceToCenter(body, Pair.of(x, y), Box2d.bool(true)); }

        private static Vec vec(Pair pair) {
            return new Vec(pair.x, pair.y);
        }
    }

    /** Passes two floats as the halves of a double. */
    final class Packed implements Motion {
        static {
            Native.register(Packed.class, "box2d");
        }

        private static native double b2Body_GetPosition(long body);
        private static native double b2Body_GetRotation(long body);
        private static native double b2Body_GetLinearVelocity(long body);
        private static native void b2Body_SetLinearVelocity(long body, double velocity);
        private static native void b2Body_ApplyForceToCenter(long body, double force, byte wake);

        @Override public Vec position(long body) { return unpack(b2Body_GetPosition(body)); }
        @Override public Vec rotation(long body) { return unpack(b2Body_GetRotation(body)); }
        @Override public Vec velocity(long body) { return unpack(b2Body_GetLinearVelocity(body)); }
        @Override public void setVelocity(long body, double x, double y) { b2Body_SetLinearVelocity(body, pack(x, y)); }
        @Override public void applyForce(long body, double x, double y) { b2Body_ApplyForceToCenter(body, pack(x, y), Box2d.bool(true)); }

        private static double pack(double x, double y) {
            return Double.longBitsToDouble((long) Float.floatToRawIntBits((float) y) << 32
                    | Integer.toUnsignedLong(Float.floatToRawIntBits((float) x)));
        }

        private static Vec unpack(double pair) {
            long bits = Double.doubleToRawLongBits(pair);
            return new Vec(Float.intBitsToFloat((int) bits), Float.intBitsToFloat((int) (bits >>> 32)));
        }
    }
}
