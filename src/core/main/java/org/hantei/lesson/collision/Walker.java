package org.hantei.lesson.collision;

import java.util.List;
import org.hantei.geometry.Vec;
import org.hantei.lesson.collision.Casts.Hit;

/** A character controller for a box among boxes. Each method returns where the box ends up. */
public record Walker(List<Rect> walls, double stepHeight) {
    /** The gap, in px, that is left at a wall, so that rounding never puts the box inside. */
    static final double SKIN = 0.01;

    public Rect moveAndStop(Rect box, Vec move) {
        Hit hit = Casts.firstWall(box, move, walls);
        return goTo(hit, box, move);
    }

    public Rect moveAndSlide(Rect box, Vec move) {
        Rect at = box;
        Vec rest = move;
        for (int slides = 0; slides < 3; slides++) {
            Hit hit = Casts.firstWall(at, rest, walls);
            at = goTo(hit, at, rest);
            rest = alongWall(rest.times(1 - hit.time()), hit);
        }
        return at;
    }

    static Vec alongWall(Vec move, Hit hit) {
        double into = move.dot(hit.normal());
        return move.minus(hit.normal().times(into));
    }

    private static Rect goTo(Hit hit, Rect box, Vec move) {
        return box.moved(move.times(hit.time()).plus(hit.normal().times(SKIN)));
    }

    public Rect walkFlat(Rect box, Vec move) {
        return moveAndSlide(box, move);
    }

    public Rect walkAndStep(Rect box, Vec move) {
        Rect flat = moveAndSlide(box, move);
        // Try the same move again: up, across and down.
        Rect up = moveAndStop(box, new Vec(0, -stepHeight));
        Rect over = moveAndSlide(up, new Vec(move.x(), 0));
        Rect down = moveAndStop(over, new Vec(0, stepHeight));
        double gain = (down.x() - flat.x()) * move.x();
        return gain > SKIN ? down : flat;
    }

    public Rect walkOffSteps(Rect box, Vec move) {
        return walkAndStep(box, move);
    }

    public Rect walkAndSnap(Rect box, Vec move) {
        Rect moved = walkAndStep(box, move);
        // Look for ground no more than one step below.
        Vec drop = new Vec(0, stepHeight);
        Hit ground = Casts.firstWall(moved, drop, walls);
        return ground.isMiss() ? moved : goTo(ground, moved, drop);
    }

    public boolean isOnGround(Rect box) {
        return !Casts.firstWall(box, new Vec(0, 2 * SKIN), walls).isMiss();
    }
}
