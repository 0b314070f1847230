package example.box2d;

import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import example.box2d.Box2dBodies.Part;
import java.nio.ByteBuffer;
import org.hantei.engine.ContactList;

/** Reads which shapes touch. The offsets are those of b2ContactData, from types.h and collision.h. */
final class Box2dContacts {
    private static final int CONTACT_BYTES = 128;
    private static final int CONTACT_NORMAL = 16;
    private static final int CONTACT_POINTS = 28;
    private static final int CONTACT_POINT_COUNT = 124;
    private static final int POINT_BYTES = 48;
    private static final int POINT_SEPARATION = 24;
    private static final int POINT_TOTAL_IMPULSE = 36;
    private static final int SENSOR_EVENT_BYTES = 16;

    private final int world;
    private final double scale;
    private final Box2dBodies bodies;
    private final ContactList metInEarlierSubsteps = new ContactList();
    private Memory contacts = new Memory(CONTACT_BYTES);
    private ByteBuffer fields = contacts.getByteBuffer(0, contacts.size());

    Box2dContacts(int world, double pixelsPerMeter, Box2dBodies bodies) {
        this.world = world;
        this.scale = pixelsPerMeter;
        this.bodies = bodies;
    }

    void beginStep() {
        metInEarlierSubsteps.clear(false);
    }

    /** A pair may meet in one substep and part in the next, so those that have just begun to touch are kept. */
    void keepThoseThatBegan() {
        long[] sensors = Box2d.b2World_GetSensorEvents(world).words;
        for (int i = 0; i < (int) sensors[2]; i++) {
            Pointer event = new Pointer(sensors[0] + (long) i * SENSOR_EVENT_BYTES);
            add(event.getLong(0), event.getLong(Long.BYTES), metInEarlierSubsteps);
        }
        long[] solids = Box2d.b2World_GetContactEvents(world).words;
        for (int i = 0; i < (int) solids[3]; i++) {
            Pointer event = new Pointer(solids[0] + (long) i * CONTACT_BYTES);
            readManifolds(bodies.get(bodies.partOf(event.getLong(0)).id()).body(), metInEarlierSubsteps);
        }
    }

    void readEarlierSubsteps(ContactList out) {
        for (int i = 0; i < metInEarlierSubsteps.size(); i++) {
            out.add(metInEarlierSubsteps, i);
        }
    }

    void readOverlaps(Part sensor, ContactList out) {
        long[] shapes = new long[Box2d.b2Shape_GetSensorCapacity(sensor.shape())];
        Box2d.b2Shape_GetSensorOverlaps(sensor.shape(), shapes, shapes.length);
        for (long shape : shapes) {
            add(sensor.shape(), shape, out);
        }
    }

    void readManifolds(long body, ContactList out) {
        int capacity = Box2d.b2Body_GetContactCapacity(body);
        if (capacity == 0) {
            return;
        }
        if (capacity * CONTACT_BYTES > fields.capacity()) {
            contacts = new Memory(2L * capacity * CONTACT_BYTES);
            fields = contacts.getByteBuffer(0, contacts.size());
        }
        int end = Box2d.b2Body_GetContactData(body, contacts, capacity) * CONTACT_BYTES;
        for (int contact = 0; contact < end; contact += CONTACT_BYTES) {
            readManifold(contact, out);
        }
    }

    /** A manifold also holds speculative points, which count only if they pushed. */
    private void readManifold(int contact, ContactList out) {
        int touching = -1;
        double impulse = 0;
        for (int i = 0; i < fields.getInt(contact + CONTACT_POINT_COUNT); i++) {
            int point = contact + CONTACT_POINTS + i * POINT_BYTES;
            float pushed = fields.getFloat(point + POINT_TOTAL_IMPULSE);
            // Box2D 3.1 adds the running impulse up twice in each substep. Half is exact at rest, and rough in an impact.
            impulse += pushed / 2;
            touching = pushed > 0 || fields.getFloat(point + POINT_SEPARATION) <= Box2dBodies.SLOP ? point : touching;
        }
        if (touching >= 0 && add(fields.getLong(contact), fields.getLong(contact + Long.BYTES), out) && out.hasDetails()) {
            out.addDetails(
                    fields.getFloat(contact + CONTACT_NORMAL),
                    fields.getFloat(contact + CONTACT_NORMAL + Float.BYTES),
                    fields.getFloat(touching) * scale,
                    fields.getFloat(touching + Float.BYTES) * scale,
                    impulse * scale);
        }
    }

    private boolean add(long shapeA, long shapeB, ContactList out) {
        Part a = bodies.partOf(shapeA);
        Part b = bodies.partOf(shapeB);
        if (a == null || b == null) {
            return false;
        }
        out.add(a.id(), a.index(), b.id(), b.index());
        return true;
    }
}
