package example.box2d;

import static example.box2d.Box2d.bool;

import example.box2d.Box2d.Pair;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.hantei.engine.BadInputException;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.MassData;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** Builds Box2D's bodies and shapes, and knows which of Hantei's each one is. The offsets are from types.h. */
final class Box2dBodies {
    /** Box2D's linear slop, in metres. */
    static final double SLOP = 0.005;

    private static final int BODY_TYPE = 0;
    private static final int BODY_POSITION = 4;
    private static final int BODY_ROTATION = 12;
    private static final int BODY_FIXED_ROTATION = 66;
    private static final int SHAPE_MATERIAL = 8;
    private static final int SHAPE_IS_SENSOR = 64;
    private static final int SHAPE_SENSOR_EVENTS = 65;
    private static final int SHAPE_CONTACT_EVENTS = 66;
    private static final int SHAPE_UPDATE_MASS = 70;
    private static final int CHAIN_POINTS = 8;
    private static final int CHAIN_COUNT = 16;
    private static final int CHAIN_MATERIALS = 24;
    private static final int CHAIN_IS_LOOP = 64;
    private static final int CHAIN_SENSOR_EVENTS = 65;
    /** In a shape's definition and a chain's alike. */
    private static final int FILTER = 40;

    private static final int MATERIAL_BYTES = 24;
    private static final int HULL_COUNT_WORD = 8;

    /** A query is filtered like a shape. So that it finds them all, each shape has a bit beyond Hantei's 16 layers. */
    private static final long QUERY_CATEGORY = 1L << 16;

    private static final long QUERY_MASK = 1L << 17;

    /** One of Box2D's shapes, with the id of its body and its index in {@link BodyDef#shapes}. A chain has many. */
    record Part(long shape, int id, int index, boolean sensor) {}

    record Built(long body, List<Part> parts, List<Long> chains) {}

    private final Box2d.Large defaultBody = Box2d.b2DefaultBodyDef();
    private final Box2d.Large defaultShape = Box2d.b2DefaultShapeDef();
    private final Struct definition = new Struct(defaultBody);
    private final int world;
    private final double scale;
    private final boolean contactEvents;
    private Built[] byId = new Built[0];
    /** By the index in a shape's id, which is its low 32 bits. */
    private Part[] byShape = new Part[0];

    Box2dBodies(int world, double pixelsPerMeter, boolean contactEvents) {
        this.world = world;
        this.scale = pixelsPerMeter;
        this.contactEvents = contactEvents;
    }

    int idLimit() {
        return byId.length;
    }

    Built get(int id) {
        return byId[id];
    }

    /** Null for a shape that has been destroyed. */
    Part partOf(long shape) {
        Part part = byShape[(int) shape];
        return part != null && part.shape() == shape ? part : null;
    }

    void create(int id, BodyDef source) {
        int type = switch (source.type()) {
            case STATIC -> 0;
            case KINEMATIC -> 1;
            case DYNAMIC -> 2;
        };
        definition.reset(defaultBody)
                .int32(BODY_TYPE, type)
                .vector(BODY_POSITION, source.position().times(1 / scale))
                .vector(BODY_ROTATION, new Vec(Math.cos(source.angle()), Math.sin(source.angle())))
                .flag(BODY_FIXED_ROTATION, !source.canTurn());
        if (id >= byId.length) {
            byId = Arrays.copyOf(byId, 2 * id + 16);
        }
        byId[id] = new Built(Box2d.b2CreateBody(world, definition.pointer()), new ArrayList<>(), new ArrayList<>());
        try {
            define(id, source);
        } catch (BadInputException refusal) {
            destroy(id);
            throw refusal;
        }
    }

    void destroy(int id) {
        byId[id].parts().forEach(part -> byShape[(int) part.shape()] = null);
        Box2d.b2DestroyBody(byId[id].body());
    }

    void redefine(int id, BodyDef former, BodyDef source) {
        Built built = byId[id];
        for (Part part : built.parts()) {
            byShape[(int) part.shape()] = null;
            if (former.shapes().get(part.index()).shape().kind() != Shape.Kind.CHAIN) {
                Box2d.b2DestroyShape(part.shape(), bool(false));
            }
        }
        built.chains().forEach(Box2d::b2DestroyChain);
        built.parts().clear();
        built.chains().clear();
        define(id, source);
    }

    private void define(int id, BodyDef source) {
        long body = byId[id].body();
        for (int index = 0; index < source.shapes().size(); index++) {
            ShapeDef shape = source.shapes().get(index).scaled(1 / scale);
            for (long made : attach(byId[id], source, shape, index == source.shapes().size() - 1)) {
                Part part = new Part(made, id, index, shape.sensor());
                if ((int) made >= byShape.length) {
                    byShape = Arrays.copyOf(byShape, 2 * (int) made);
                }
                byShape[(int) made] = part;
                byId[id].parts().add(part);
                if (source.oneWay()) {
                    Box2d.b2Shape_EnablePreSolveEvents(made, bool(true));
                }
            }
        }
        if (source.type() == BodyType.DYNAMIC) {
            setMass(body, source);
            Box2d.b2Body_SetBullet(body, bool(source.bullet()));
            Box2d.b2Body_SetGravityScale(body, (float) source.gravityScale());
            Box2d.b2Body_SetLinearDamping(body, (float) source.damping());
            Box2d.b2Body_SetAngularDamping(body, (float) source.spinDamping());
            Box2d.b2Body_EnableSleep(body, bool(source.sleep() != BodyDef.Sleep.NEVER));
        }
    }

    private void setMass(long body, BodyDef source) {
        MassData data = source.massData();
        Box2d.Mass mass = new Box2d.Mass();
        mass.mass = (float) data.mass();
        mass.centreX = (float) (data.centre().x() / scale);
        mass.centreY = (float) (data.centre().y() / scale);
        // The solver would use an inertia in spite of a rotation lock.
        mass.inertia = source.rotates() ? (float) (data.inertia() / (scale * scale)) : 0;
        Box2d.b2Body_SetMassData(body, mass);
    }

    /** The last shape has Box2D measure the body, whose extent its continuous collision needs. */
    private long[] attach(Built built, BodyDef source, ShapeDef shape, boolean last) {
        if (shape.shape() instanceof Shape.Chain chain) {
            return attachChain(built, source, shape, chain.loop());
        }
        describe(definition.reset(defaultShape), definition, SHAPE_MATERIAL, source, shape);
        definition.flag(SHAPE_IS_SENSOR, shape.sensor())
                .flag(SHAPE_SENSOR_EVENTS, true)
                .flag(SHAPE_CONTACT_EVENTS, contactEvents)
                .flag(SHAPE_UPDATE_MASS, last);
        List<Vec> points = shape.points();
        if (points.size() > 2) {
            return new long[] {Box2d.b2CreatePolygonShape(built.body(), definition.pointer(), polygon(shape).pointer())};
        }
        boolean round = points.get(0).minus(points.get(points.size() - 1)).length() < 2 * SLOP;
        float[] fields = floats(round ? List.of(shape.offset()) : points, 1);
        fields[fields.length - 1] = (float) shape.shape().radius();
        return new long[] {
            round
                    ? Box2d.b2CreateCircleShape(built.body(), definition.pointer(), fields)
                    : Box2d.b2CreateCapsuleShape(built.body(), definition.pointer(), fields)
        };
    }

    private void describe(Struct filtered, Struct material, int at, BodyDef source, ShapeDef shape) {
        material.real(at, shape.friction()).real(at + 4, shape.restitution()).real(at + 12, -source.surfaceSpeed() / scale);
        filtered.int64(FILTER, shape.layers() | QUERY_CATEGORY)
                .int64(FILTER + 8, shape.mask() | QUERY_MASK)
                .int32(FILTER + 16, -shape.collisionGroup());
    }

    private static Struct polygon(ShapeDef shape) {
        if (shape.shape() instanceof Shape.Box box) {
            return new Struct(Box2d.b2MakeOffsetBox(
                    (float) box.width() / 2,
                    (float) box.height() / 2,
                    Pair.of(shape.offset().x(), shape.offset().y()),
                    Pair.of(Math.cos(shape.angle()), Math.sin(shape.angle()))));
        }
        Box2d.Large hull = Box2d.b2ComputeHull(floats(shape.points(), 0), shape.points().size());
        if ((int) hull.words[HULL_COUNT_WORD] == 0) {
            throw new BadInputException("a polygon is too fine for Box2D at this scale; lower pixelsPerMeter");
        }
        return new Struct(Box2d.b2MakePolygon(new Struct(hull).pointer(), 0));
    }

    /** Box2D needs four points or more, and the two ends of an open chain only shape their neighbours' normals. */
    private long[] attachChain(Built built, BodyDef source, ShapeDef shape, boolean loop) {
        List<Vec> points = new ArrayList<>(shape.points());
        if (!loop) {
            points.add(points.get(points.size() - 1).times(2).minus(points.get(points.size() - 2)));
            points.add(0, points.get(0).times(2).minus(points.get(1)));
        } else if (points.size() == 3) {
            points.add(points.get(2).plus(points.get(0)).times(0.5));
        }
        Struct corners = new Struct(points.size() * 2 * Float.BYTES);
        corners.pointer().write(0, floats(points, 0), 0, 2 * points.size());
        Struct material = new Struct(MATERIAL_BYTES);
        describe(definition.reset(Box2d.b2DefaultChainDef()), material, 0, source, shape);
        definition.address(CHAIN_POINTS, corners)
                .int32(CHAIN_COUNT, points.size())
                .address(CHAIN_MATERIALS, material)
                .flag(CHAIN_IS_LOOP, loop)
                .flag(CHAIN_SENSOR_EVENTS, true);
        long chain = Box2d.b2CreateChain(built.body(), definition.pointer());
        Reference.reachabilityFence(corners);
        Reference.reachabilityFence(material);
        built.chains().add(chain);
        long[] segments = new long[Box2d.b2Chain_GetSegmentCount(chain)];
        Box2d.b2Chain_GetSegments(chain, segments, segments.length);
        return segments;
    }

    private static float[] floats(List<Vec> points, int spare) {
        float[] numbers = new float[2 * points.size() + spare];
        for (int i = 0; i < points.size(); i++) {
            numbers[2 * i] = (float) points.get(i).x();
            numbers[2 * i + 1] = (float) points.get(i).y();
        }
        return numbers;
    }
}
