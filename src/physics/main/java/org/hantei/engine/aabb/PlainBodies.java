package org.hantei.engine.aabb;

import java.util.Arrays;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyState;
import org.hantei.engine.BodyType;
import org.hantei.engine.CharacterRegistry;
import org.hantei.engine.ShapeDef;
import org.hantei.engine.World;
import org.hantei.geometry.Shape;

/**
 * A compact copy of the bodies that are one solid, unturned box, circle or capsule, as most tiles and characters are.
 * Reading a definition takes five cache misses, which would be most of the cost of a move.
 */
final class PlainBodies {
    /** Where each number is in a body's row. The position is only that of a static body. */
    static final int X = 0;

    static final int Y = 1;
    static final int HALF_X = 2;
    static final int HALF_Y = 3;
    static final int RADIUS = 4;
    static final int FIELDS = 6;

    /** Bits of what {@link #traits} returns. */
    static final int PLAIN = 1;

    static final int STATIC = 2;
    static final int DYNAMIC = 4;

    private static final int FILTER = 5;

    double[] rows = new double[0];

    private final World world;
    private final CharacterRegistry registry;
    private final BodyState state = new BodyState();
    private byte[] traits = new byte[0];

    PlainBodies(World world) {
        this.world = world;
        registry = world.characterRegistry();
    }

    /** Brings a body's row up to date, and says what kind of body it is. */
    int traits(int id) {
        if (registry.takeChange(id)) {
            copy(id, world.definition(id));
        }
        return traits[id];
    }

    /** Whether the filters of two plain bodies allow a contact. */
    boolean meet(int id, int other) {
        int one = (int) rows[FIELDS * id + FILTER];
        int two = (int) rows[FIELDS * other + FILTER];
        return (one >>> 16 & two) != 0 && (two >>> 16 & one) != 0;
    }

    private void copy(int id, BodyDef body) {
        if (id >= traits.length) {
            traits = Arrays.copyOf(traits, registry.idCapacity());
            rows = Arrays.copyOf(rows, FIELDS * traits.length);
        }
        ShapeDef only = body.shapes().get(0);
        Shape shape = only.shape();
        boolean plain = !body.isCompound()
                && !(shape instanceof Shape.Polygon || shape instanceof Shape.Chain)
                && !only.sensor()
                && only.collisionGroup() == 0
                && body.angle() == 0
                && body.surfaceSpeed() == 0
                && !body.oneWay();
        int type = body.type() == BodyType.STATIC ? STATIC : body.type() == BodyType.DYNAMIC ? DYNAMIC : 0;
        traits[id] = (byte) (plain ? PLAIN | type : 0);
        if (plain) {
            world.read(id, state);
            int row = FIELDS * id;
            rows[row + X] = state.x();
            rows[row + Y] = state.y();
            rows[row + HALF_X] = shape.width() / 2;
            rows[row + HALF_Y] = shape.height() / 2;
            rows[row + RADIUS] = shape.radius();
            rows[row + FILTER] = only.layers() << 16 | only.mask();
        }
    }
}
