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

    Obstacle(BodyDef body) {
        this.body = body;
    }

    void describe(int newId, BodyDef newBody, int newShape, boolean isPlainStatic) {
        id = newId;
        body = newBody;
        shape = newShape;
        isDynamic = !isPlainStatic && newBody.type() == BodyType.DYNAMIC;
        isOneWay = !isPlainStatic && newBody.oneWay();
        surfaceSpeed = isPlainStatic ? 0 : newBody.surfaceSpeed();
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

    /** Adds the motion that turning gives to the point of the body that is nearest to the character. */
    void includeTurn(double characterX, double characterY) {
        region.measure(characterX, characterY);
        character.support(-region.outX, -region.outY);
        double armX = characterX + character.supportX - pivotX;
        double armY = characterY + character.supportY - pivotY;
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
            region.setDifference(part, character);
        } else if (moves()) {
            shift(moveX, moveY);
        }
        moveX = moveY = turn = 0;
    }
}
