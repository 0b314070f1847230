package example.chipmunk;

import com.sun.jna.Callback;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import com.sun.jna.Structure;
import java.util.List;
import java.util.Optional;
import org.hantei.geometry.Vec;

/** The part of Chipmunk2D's C interface that the adapter uses. A Java long stands for a pointer or a uintptr_t. */
public final class Chipmunk {
    /** Empty if the library could not be loaded. */
    static final Optional<String> VERSION = load();

    /** Where preSolveFunc is in a cpCollisionHandler. */
    static final int PRE_SOLVE_OFFSET = 3 * Long.BYTES;

    /**
     * Where a cpBody's velocity, force, angle and translation are, by chipmunk_structs.h. Passing a vector through JNA costs
     * several microseconds, which is too much for every body on every tick.
     */
    static final int VELOCITY_OFFSET = 80;

    static final int FORCE_OFFSET = 96;
    static final int ANGLE_OFFSET = 112;
    static final int TRANSLATION_OFFSET = 168;

    private Chipmunk() {}

    /** A cpVect. */
    @Structure.FieldOrder({"x", "y"})
    public static final class Vect extends Structure implements Structure.ByValue {
        public double x;
        public double y;

        static Vect of(Vec vec) {
            Vect made = new Vect();
            made.x = vec.x();
            made.y = vec.y();
            return made;
        }
    }

    /** A cpShapeFilter. */
    @Structure.FieldOrder({"group", "categories", "mask"})
    public static final class Filter extends Structure implements Structure.ByValue {
        public long group;
        public int categories;
        public int mask;
    }

    /** A cpCollisionPreSolveFunc. It returns 1 to let the contact push. */
    public interface PreSolve extends Callback {
        byte invoke(long arbiter, long space, long data);
    }

    /** A cpBodyArbiterIteratorFunc. */
    public interface ArbiterVisitor extends Callback {
        void invoke(long body, long arbiter, long data);
    }

    /** A cpSpaceShapeQueryFunc. */
    public interface ShapeVisitor extends Callback {
        void invoke(long shape, long points, long data);
    }

    private static Optional<String> load() {
        for (String name : List.of("libchipmunk.so.7", "chipmunk")) {
            try {
                NativeLibrary library = NativeLibrary.getInstance(name);
                Native.register(Chipmunk.class, library);
                if (Platform.isLinux()) {
                    printBannerToStandardError();
                }
                return Optional.of(library.getGlobalVariableAddress("cpVersionString").getPointer(0).getString(0));
            } catch (UnsatisfiedLinkError missing) {
                continue;
            }
        }
        return Optional.empty();
    }

    /** A debug build, such as Debian's, announces itself on its first space, which would spoil Hantei's JSON and CSV. */
    private static void printBannerToStandardError() {
        NativeLibrary libc = NativeLibrary.getInstance(Platform.C_LIBRARY_NAME);
        Pointer stdout = libc.getGlobalVariableAddress("stdout");
        Pointer usual = stdout.getPointer(0);
        stdout.setPointer(0, libc.getGlobalVariableAddress("stderr").getPointer(0));
        cpSpaceFree(cpSpaceNew());
        stdout.setPointer(0, usual);
    }

    static native long cpSpaceNew();
    static native void cpSpaceFree(long space);
    static native void cpSpaceSetGravity(long space, Vect gravity);
    static native void cpSpaceSetIterations(long space, int iterations);
    static native void cpSpaceSetSleepTimeThreshold(long space, double seconds);
    static native void cpSpaceSetIdleSpeedThreshold(long space, double speed);
    static native void cpSpaceStep(long space, double dt);
    static native long cpSpaceAddBody(long space, long body);
    static native long cpSpaceAddShape(long space, long shape);
    static native void cpSpaceRemoveBody(long space, long body);
    static native void cpSpaceRemoveShape(long space, long shape);
    static native void cpSpaceReindexShape(long space, long shape);
    static native byte cpSpaceShapeQuery(long space, long shape, ShapeVisitor visitor, long data);
    static native Pointer cpSpaceAddWildcardHandler(long space, long type);
    static native long cpBodyNew(double mass, double moment);
    static native long cpBodyNewKinematic();
    static native long cpBodyNewStatic();
    static native void cpBodyFree(long body);
    static native void cpBodySetCenterOfGravity(long body, Vect centre);
    static native void cpBodySetPosition(long body, Vect position);
    static native void cpBodySetVelocity(long body, Vect velocity);
    static native void cpBodyActivate(long body);
    static native void cpBodyActivateStatic(long body, long onlyShape);
    static native void cpBodySetAngle(long body, double angle);
    static native void cpBodyEachArbiter(long body, ArbiterVisitor visitor, long data);
    static native long cpCircleShapeNew(long body, double radius, Vect offset);
    static native long cpSegmentShapeNew(long body, Vect from, Vect to, double radius);
    static native void cpSegmentShapeSetNeighbors(long shape, Vect before, Vect after);
    static native long cpPolyShapeNewRaw(long body, int count, double[] points, double radius);
    static native void cpShapeFree(long shape);
    static native void cpShapeSetFriction(long shape, double friction);
    static native void cpShapeSetSensor(long shape, byte sensor);
    static native void cpShapeSetFilter(long shape, Filter filter);
    static native void cpShapeSetCollisionType(long shape, long type);
    static native void cpArbiterGetShapes(long arbiter, long[] first, long[] second);
    static native Vect cpArbiterGetNormal(long arbiter);
    static native double cpArbiterGetDepth(long arbiter, int point);
    static native byte cpArbiterIsFirstContact(long arbiter);
    static native byte cpArbiterIgnore(long arbiter);
    static native void cpArbiterSetRestitution(long arbiter, double restitution);
}
