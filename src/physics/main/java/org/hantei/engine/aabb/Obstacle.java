package org.hantei.engine.aabb;

import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;

/** One convex part of a body near a character, paired with one of the character's shapes. */
final class Obstacle {
    /** Values of {@link #firmness}. When a character has no room, the less firm give way first. */
    static final int LOOSE = 1;

    static final int PUSHING_CHARACTER = 2;
    static final int ONE_WAY = 3;
    static final int SOLID = 4;

    final Convex part = new Convex();
    /** The positions of the character at which it overlaps the part. With this, the character is a point. */
    final Convex region = new Convex();

    Convex character = part;
    BodyDef body;
    int id;
    /** An index in the body's shapes. */
    int shape;

    boolean isDynamic;
    boolean isOneWay;
    boolean isCharacter;
    /** For a character: whether it has been moved for this step already, so that its velocity holds. */
    boolean hasMoved;
    /** For a character: whether it stands on this one. */
    boolean rides;
    /** For a character: whether it ends its move on top of this one. */
    boolean lands;
    /** Whether the character takes room from it, so that it must move. */
    boolean isPushed;

    int firmness;
    double surfaceSpeed;

    /** How far the body's velocity would take it in this step. */
    double driftX;

    double driftY;
    /** How far it is expected to move, near the character, in what is left of the step. */
    double moveX;

    double moveY;
    /** For a character that has moved: where that leaves the least corner of its region. */
    double endX;

    double endY;
    /** The angle that it turns through in the step, about the pivot. */
    double turn;

    double pivotX;
    double pivotY;

    /** From the last sweep: the part of the move at which it is touched, and at which it is entered past a graze. */
    double touch;

    double entry;
    double normalX;
    double normalY;

    /** What {@link #locate} found. */
    double pointX;

    double pointY;

    Obstacle(BodyDef body) {
        this.body = body;
    }

    /** The traits are those of {@link PlainBodies}, which save reading the definition, or 0. */
    void describe(int newId, BodyDef newBody, int newShape, int traits) {
        id = newId;
        body = newBody;
        shape = newShape;
        isDynamic = traits == 0 ? newBody.type() == BodyType.DYNAMIC : (traits & PlainBodies.DYNAMIC) != 0;
        isOneWay = traits == 0 && newBody.oneWay();
        surfaceSpeed = traits == 0 ? newBody.surfaceSpeed() : 0;
        isCharacter = hasMoved = rides = lands = isPushed = false;
        firmness = isDynamic ? LOOSE : isOneWay ? ONE_WAY : SOLID;
        driftX = driftY = moveX = moveY = turn = 0;
        entry = Convex.NEVER;
    }

    boolean moves() {
        return moveX != 0 || moveY != 0 || turn != 0;
    }

    /** For a character that has moved: the distance to it where it really ends, wherever it has been shifted since. */
    double distanceAtEnd(double x, double y) {
        return region.measure(x + region.minX - endX, y + region.minY - endY);
    }

    void shift(double x, double y) {
        part.transform(1, 0, x, y);
        region.transform(1, 0, x, y);
    }

    /** Finds the point on its surface that faces a character along a normal: the middle of the stretch that they share. */
    void locate(double characterX, double characterY, double outX, double outY) {
        double centre = characterY * outX - characterX * outY;
        double low = -part.faceEnd(outX, outY, -1);
        double high = part.faceEnd(outX, outY, 1);
        double ownLow = centre - character.faceEnd(-outX, -outY, 1);
        double ownHigh = centre + character.faceEnd(-outX, -outY, -1);
        double across = ((low > ownLow ? low : ownLow) + (high < ownHigh ? high : ownHigh)) / 2;
        double along = part.support(outX, outY);
        pointX = along * outX - across * outY;
        pointY = along * outY + across * outX;
    }

    /** Adds the motion that turning gives to the point of the body that is nearest to the character. */
    void includeTurn() {
        region.measure(0, 0);
        locate(0, 0, region.outX, region.outY);
        double armX = pointX - pivotX;
        double armY = pointY - pivotY;
        double cos = StrictMath.cos(turn) - 1;
        double sin = StrictMath.sin(turn);
        driftX = moveX;
        driftY = moveY;
        moveX += cos * armX - sin * armY;
        moveY += sin * armX + cos * armY;
    }

    /** Puts it where the step will leave it. */
    void finishMove() {
        if (turn != 0) {
            part.transform(1, 0, -pivotX, -pivotY);
            part.transform(StrictMath.cos(turn), StrictMath.sin(turn), pivotX + driftX, pivotY + driftY);
            double margin = region.radius - part.radius - character.radius;
            region.setDifference(part, character);
            region.grow(margin);
        } else if (moves()) {
            shift(moveX, moveY);
        }
        moveX = moveY = turn = 0;
    }
}
