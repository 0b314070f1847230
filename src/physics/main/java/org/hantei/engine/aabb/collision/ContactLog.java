package org.hantei.engine.aabb.collision;

import java.util.Arrays;
import org.hantei.engine.ContactList;
import org.hantei.engine.aabb.body.Archive;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;

/** Reports contacts to the game. It remembers the hits of a step, since those bodies may have parted by its end. */
public final class ContactLog {
    private static final int DETAILS = 5;

    private final Bodies bodies;
    private final Narrowphase narrowphase;
    /** For each hit, the first body's id and shape, and then the second's. */
    private final IntList ids = new IntList();
    /** For each hit, the normal, the point and the impulse. */
    private double[] details = new double[0];

    private boolean detailed;

    public ContactLog(Bodies bodies) {
        this.bodies = bodies;
        narrowphase = new Narrowphase(bodies);
    }

    public void keepDetails() {
        detailed = true;
    }

    public void clear() {
        ids.clear();
    }

    /** A sensor that was crossed. */
    public void noteCrossing(int a, int b) {
        int row = addRow(a, b);
        Arrays.fill(details, row, row + DETAILS, 0);
    }

    /** A hit, so many seconds along the bodies' present paths. The normal points from the first to the second. */
    public void noteHit(int a, int b, double seconds, double normalX, double normalY, double impulse) {
        int row = addRow(a, b);
        details[row] = normalX;
        details[row + 1] = normalY;
        details[row + 4] = impulse;
        if (detailed) {
            narrowphase.load(a, b, seconds).gap.set(0, normalX, normalY);
            narrowphase.locate(0, 0);
            details[row + 2] = narrowphase.pointX + bodies.velocity[2 * a] * seconds;
            details[row + 3] = narrowphase.pointY + bodies.velocity[2 * a + 1] * seconds;
        }
    }

    /** A lasting contact that pushed in a substep, and may have ended by the last. */
    public void noteLoad(int a, int b, double impulse) {
        if (impulse > 0) {
            Separation gap = narrowphase.load(a, b).measure();
            noteHit(a, b, 0, gap.normalX, gap.normalY, impulse);
        }
    }

    private int addRow(int a, int b) {
        int row = DETAILS * (ids.size / 4);
        ids.add(bodies.id[a], bodies.shapeIndex[a]);
        ids.add(bodies.id[b], bodies.shapeIndex[b]);
        if (row + DETAILS > details.length) {
            details = Arrays.copyOf(details, DETAILS * ids.items.length);
        }
        return row;
    }

    public void reportHits(ContactList out) {
        for (int i = 0, row = 0; i < ids.size; i += 4, row += DETAILS) {
            out.add(ids.items[i], ids.items[i + 1], ids.items[i + 2], ids.items[i + 3]);
            out.addDetails(details[row], details[row + 1], details[row + 2], details[row + 3], details[row + 4]);
        }
    }

    /** Reports two bodies if they touch now, or if their contact pushed during the step. */
    public void report(int a, int b, double impulse, ContactList out) {
        if (bodies.eitherHas(a, b, Bodies.REMOVED) || (impulse == 0 && !narrowphase.touching(a, b))) {
            return;
        }
        out.add(bodies.id[a], bodies.shapeIndex[a], bodies.id[b], bodies.shapeIndex[b]);
        if (!detailed || bodies.eitherHas(a, b, Bodies.SENSOR)) {
            return;
        }
        Separation gap = narrowphase.load(a, b).measure();
        narrowphase.locate(0, 0);
        out.addDetails(gap.normalX, gap.normalY, narrowphase.pointX, narrowphase.pointY, impulse);
    }

    public void transfer(Archive archive) {
        ids.transfer(archive);
        details = archive.transfer(details, DETAILS * (ids.size / 4));
    }
}
