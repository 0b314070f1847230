package org.hantei.engine.aabb.solver;

import org.hantei.engine.aabb.body.Archive;
import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.IntList;
import org.hantei.engine.aabb.collision.Movers;

/**
 * One patch of the world: its bodies, and the pairs among them. It is small enough to stay in cache, and shares no body
 * that can be pushed with another, so regions run side by side.
 */
final class Region {
    /** The dynamic bodies that are awake, and the kinematic ones. */
    final IntList awake = new IntList();

    private final Contacts boxes = new Contacts(Contacts.Kind.BOXES);
    private final Contacts smooth = new Contacts(Contacts.Kind.SMOOTH);
    private final Contacts roughBoxes = new Contacts(Contacts.Kind.ROUGH_BOXES);
    private final Contacts rough = new Contacts(Contacts.Kind.ROUGH);
    private final Contacts boxWalls = new Contacts(Contacts.Kind.ROUGH_BOXES);
    private final Contacts otherWalls = new Contacts(Contacts.Kind.ROUGH);

    /** Contacts with a static body. They are solved last, so a wall has the final word. */
    final Contacts[] walls = {boxWalls, otherWalls};
    /** The other contacts. */
    final Contacts[] movable = {boxes, smooth, roughBoxes, rough};
    /** Those of them in which bodies can stand on one another. */
    final Contacts[] stackable = {boxes, roughBoxes, rough};

    final Contacts[] contacts = {boxes, smooth, roughBoxes, rough, boxWalls, otherWalls};
    /** The solid pairs that have no contact, two by two: those with no round body, two circles, and the rest. */
    final IntList squareCandidates = new IntList();

    final IntList circleCandidates = new IntList();
    final IntList roundCandidates = new IntList();
    final IntList sensorPairs = new IntList();
    final IntList[] pairs = {squareCandidates, circleCandidates, roundCandidates, sensorPairs};

    final Contacts sleepingContacts = new Contacts(Contacts.Kind.ROUGH);
    final IntList sleepingPairs = new IntList();
    /** Whether one of those two lists may name a body that has woken or gone. */
    boolean disturbed;

    final Movers movers = new Movers(awake);
    /** The bodies that {@code PositionCorrection} means to move. One may be here twice. */
    final IntList corrected = new IntList();
    /** Whether it needs {@code ShockPropagation} in this step. */
    boolean strained;
    /** Whether that had much to hold back in the last. */
    boolean heldBack;

    /** Only written. Without it the JIT would drop the loop that prefetches. */
    double prefetched;

    Contacts listFor(int a, int b, Bodies bodies) {
        boolean betweenBoxes = !bodies.eitherHas(a, b, Bodies.ROUND | Bodies.POLYGON | Bodies.ONE_WAY);
        if (bodies.eitherHas(a, b, Bodies.STATIC)) {
            return betweenBoxes ? boxWalls : otherWalls;
        }
        if (bodies.bothHave(a, b, Bodies.ROUGH)) {
            return betweenBoxes ? roughBoxes : rough;
        }
        return betweenBoxes ? boxes : smooth;
    }

    void addContact(int a, int b, Bodies bodies) {
        listFor(a, b, bodies).add(a, b, bodies);
    }

    void addPair(int a, int b, Bodies bodies) {
        if (bodies.eitherHas(a, b, Bodies.SENSOR)) {
            sensorPairs.add(a, b);
        } else if (bodies.bothHave(a, b, Bodies.CIRCLE)) {
            circleCandidates.add(a, b);
        } else {
            (bodies.eitherHas(a, b, Bodies.ROUND) ? roundCandidates : squareCandidates).add(a, b);
        }
    }

    boolean isAgainstWalls(Contacts list) {
        return list == boxWalls || list == otherWalls;
    }

    /** Of those that are awake, with a contact or without. */
    int pairCount() {
        return contactCount()
                + (squareCandidates.size + circleCandidates.size + roundCandidates.size + sensorPairs.size) / 2;
    }

    int contactCount() {
        return boxes.count + smooth.count + roughBoxes.count + rough.count + boxWalls.count + otherWalls.count;
    }

    void transfer(Archive archive) {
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
