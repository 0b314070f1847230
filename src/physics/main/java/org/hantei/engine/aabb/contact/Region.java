package org.hantei.engine.aabb.contact;

import org.hantei.engine.aabb.body.Archive;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.pairs.Movers;

/**
 * One patch of the world: its bodies, and the pairs among them. It is small enough to stay in cache, and shares no body
 * that can be pushed with another, so regions run side by side.
 */
public final class Region {
    /** The dynamic bodies that are awake, and the kinematic ones. */
    public final IntList awake = new IntList();

    private final Contacts boxes = new Contacts(Contacts.Kind.BOXES);
    private final Contacts smooth = new Contacts(Contacts.Kind.SMOOTH);
    private final Contacts roughBoxes = new Contacts(Contacts.Kind.ROUGH_BOXES);
    private final Contacts rough = new Contacts(Contacts.Kind.ROUGH);
    private final Contacts boxWalls = new Contacts(Contacts.Kind.ROUGH_BOXES);
    private final Contacts otherWalls = new Contacts(Contacts.Kind.ROUGH);

    /** Contacts with a static body. They are solved last, so a wall has the final word. */
    public final Contacts[] walls = {boxWalls, otherWalls};
    /** The other contacts. */
    public final Contacts[] movable = {boxes, smooth, roughBoxes, rough};
    /** Those of them in which bodies can stand on one another. */
    public final Contacts[] stackable = {boxes, roughBoxes, rough};

    public final Contacts[] contacts = {boxes, smooth, roughBoxes, rough, boxWalls, otherWalls};
    /** The solid pairs that have no contact, two by two: those with no round body, two circles, and the rest. */
    public final IntList squareCandidates = new IntList();

    public final IntList circleCandidates = new IntList();
    public final IntList roundCandidates = new IntList();
    public final IntList sensorPairs = new IntList();
    public final IntList[] pairs = {squareCandidates, circleCandidates, roundCandidates, sensorPairs};

    public final Contacts sleepingContacts = new Contacts(Contacts.Kind.ROUGH);
    public final IntList sleepingPairs = new IntList();
    /** Whether one of those two lists may name a body that has woken or gone. */
    public boolean disturbed;

    public final Movers movers = new Movers(awake);
    /** The bodies that {@code PositionCorrection} means to move. One may be here twice. */
    public final IntList corrected = new IntList();
    /** Whether it needs {@code ShockPropagation} in this step. */
    public boolean strained;
    /** Whether that had much to hold back in the last. */
    public boolean heldBack;

    /** Only written. Without it the JIT would drop the loop that prefetches. */
    public double prefetched;

    public Contacts listFor(int a, int b, Bodies bodies) {
        boolean betweenBoxes = !bodies.eitherHas(a, b, Bodies.ROUND | Bodies.POLYGON | Bodies.ONE_WAY);
        if (bodies.eitherHas(a, b, Bodies.STATIC)) {
            return betweenBoxes ? boxWalls : otherWalls;
        }
        if (bodies.bothHave(a, b, Bodies.ROUGH)) {
            return betweenBoxes ? roughBoxes : rough;
        }
        return betweenBoxes ? boxes : smooth;
    }

    public void addContact(int a, int b, Bodies bodies) {
        listFor(a, b, bodies).add(a, b, bodies);
    }

    public void addPair(int a, int b, Bodies bodies) {
        if (bodies.eitherHas(a, b, Bodies.SENSOR)) {
            sensorPairs.add(a, b);
        } else if (bodies.bothHave(a, b, Bodies.CIRCLE)) {
            circleCandidates.add(a, b);
        } else {
            (bodies.eitherHas(a, b, Bodies.ROUND) ? roundCandidates : squareCandidates).add(a, b);
        }
    }

    public boolean isAgainstWalls(Contacts list) {
        return list == boxWalls || list == otherWalls;
    }

    /** Of those that are awake, with a contact or without. */
    public int pairCount() {
        return contactCount()
                + (squareCandidates.size + circleCandidates.size + roundCandidates.size + sensorPairs.size) / 2;
    }

    public int contactCount() {
        return boxes.count + smooth.count + roughBoxes.count + rough.count + boxWalls.count + otherWalls.count;
    }

    public void transfer(Archive archive) {
        awake.transfer(archive);
        for (Contacts list : contacts) {
            list.transfer(archive);
        }
        for (IntList list : pairs) {
            list.transfer(archive);
        }
        sleepingContacts.transfer(archive);
        sleepingPairs.transfer(archive);
        heldBack = archive.transfer(heldBack);
        disturbed = archive.transfer(disturbed);
    }
}
