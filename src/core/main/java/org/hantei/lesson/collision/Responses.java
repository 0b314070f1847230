package org.hantei.lesson.collision;

import java.util.List;
import org.hantei.exercise.Body;
import org.hantei.geometry.Vec;
import org.hantei.lesson.collision.Casts.Hit;

/**
 * Plain forms of four of {@code aabb}'s responses, written against the response exercise's {@link Body}. The fifth is
 * {@link Solver}. Each wins and loses the same cases of lesson 12 as the engine's own.
 */
public final class Responses {
    /** Overlap, in px, that is only rounding. */
    private static final double ROUNDING = 1e-6;

    private Responses() {}

    public static int none(Body body, double dt) {
        body.x += body.vx * dt;
        body.y += body.vy * dt;
        int hits = 0;
        for (Body other : body.near) {
            hits += overlap(body, other) ? 1 : 0;
        }
        return hits;
    }

    public static boolean overlap(Body a, Body b) {
        return Math.min(a.depthX(b), a.depthY(b)) > ROUNDING;
    }

    /** For a pair that overlaps after both have moved. */
    public static void pushOut(Body a, Body b) {
        double depth = Math.min(a.depthX(b), a.depthY(b));
        Vec normal = shorterWayOut(a, b);
        double closing = Math.max(0, closingSpeed(a, b, normal));
        // The lighter body gives way more.
        double share = a.inverseMass / (a.inverseMass + b.inverseMass);
        shove(a, normal.times(-share), depth, closing);
        shove(b, normal.times(1 - share), depth, closing);
    }

    /** The unit direction from a to b along which they overlap less. */
    static Vec shorterWayOut(Body a, Body b) {
        return a.depthX(b) < a.depthY(b)
                ? new Vec(Math.copySign(1, b.x - a.x), 0)
                : new Vec(0, Math.copySign(1, b.y - a.y));
    }

    static double closingSpeed(Body a, Body b, Vec normal) {
        return new Vec(a.vx - b.vx, a.vy - b.vy).dot(normal);
    }

    private static void shove(Body body, Vec way, double distance, double speed) {
        body.x += way.x() * distance;
        body.y += way.y() * distance;
        body.vx += way.x() * speed;
        body.vy += way.y() * speed;
    }

    public static void moveAcross(Body body, double dt) {
        double move = body.vx * dt;
        body.x += move;
        for (Body other : body.near) {
            if (overlap(body, other)) {
                double back = Math.min(body.depthX(other), Math.abs(move));
                body.x -= Math.signum(move) * back;
                body.vx = 0;
            }
        }
        // Then moveDown does the same with y.
    }

    public static void moveDown(Body body, double dt) {
        double move = body.vy * dt;
        body.y += move;
        for (Body other : body.near) {
            if (overlap(body, other)) {
                body.y -= Math.signum(move) * Math.min(body.depthY(other), Math.abs(move));
                body.vy = 0;
            }
        }
    }

    public static void sweep(Body body, double dt) {
        double timeLeft = dt;
        for (int slides = 0; slides < 3; slides++) {
            Vec velocity = new Vec(body.vx, body.vy);
            Vec move = velocity.times(timeLeft);
            Hit hit = firstInTheWay(body, move);
            goTo(hit, body, move);
            // Stop moving into the wall, and slide along it.
            Vec sliding = Walker.alongWall(velocity, hit);
            body.vx = sliding.x();
            body.vy = sliding.y();
            timeLeft *= 1 - hit.time();
        }
    }

    private static Hit firstInTheWay(Body body, Vec move) {
        List<Rect> walls = body.near.stream().map(Responses::boxOf).toList();
        return Casts.firstWall(boxOf(body), move, walls);
    }

    private static void goTo(Hit hit, Body body, Vec move) {
        body.x += move.x() * hit.time() + hit.normal().x() * Walker.SKIN;
        body.y += move.y() * hit.time() + hit.normal().y() * Walker.SKIN;
    }

    public static Rect boxOf(Body body) {
        return new Rect(body.x - body.width / 2, body.y - body.height / 2, body.width, body.height);
    }
}
