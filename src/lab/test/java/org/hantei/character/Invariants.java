package org.hantei.character;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.aabb.CharacterMover;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Vec;

/** What must hold for any character on any level. Each check throws an {@link AssertionError} that names the seed. */
final class Invariants {
    private static final double DEEPEST = 0.15;
    private static final double COS_SLOPE_LIMIT = Math.cos(Math.toRadians(50));

    private Invariants() {}

    /** After every step: not inside a solid or another character, not through one, and still on what carries it. */
    static void staysOutOfSolids(String engine, Level level) {
        try (Play play = new Play(engine, level)) {
            int bodies = level.bodies().size();
            boolean anyPlatform = level.bodies().stream()
                    .skip(level.characters())
                    .anyMatch(body -> body.type() == BodyType.KINEMATIC);
            while (!play.isOver()) {
                List<Vec> before =
                        IntStream.range(0, bodies).mapToObj(play::position).toList();
                List<CharacterMover.Move> movesBefore =
                        play.players.stream().map(player -> player.move).toList();
                play.tick();
                for (int i = 0; i < play.players.size(); i++) {
                    Play.Player player = play.players.get(i);
                    CharacterMover.Move last = movesBefore.get(i);
                    require(anyPlatform || !player.move.crushed(), play, player.id + " is crushed by nothing");
                    for (int other = 0; other < bodies && !player.move.crushed(); other++) {
                        checkApart(play, player, other, before, last != null && last.crushed());
                    }
                    require(
                            player.move.grounded() == player.mover.isGrounded()
                                    || anyPlatform
                                    || level.characters() > 1
                                    || player.drops
                                    || player.vy < 0
                                    || player.move.hitCeiling(),
                            play,
                            "isGrounded disagrees with the move");
                    if (last != null && !last.crushed()) {
                        checkCarried(play, player, last.ground(), before);
                    }
                }
            }
        }
    }

    private static void checkApart(Play play, Play.Player player, int other, List<Vec> before, boolean wasCrushed) {
        BodyDef body = play.world.definition(other);
        Vec at = play.position(player.id);
        Vec from = before.get(player.id).plus(play.position(other).minus(before.get(other)));
        boolean isCrushed = play.players.stream().anyMatch(each -> each.id == other && each.move.crushed());
        if (other == player.id
                || body.oneWay()
                || body.type() == BodyType.DYNAMIC
                || isCrushed
                || at.minus(play.position(other)).length()
                        > play.radii[other]
                                + play.radii[player.id]
                                + at.minus(from).length()) {
            return;
        }
        for (Hull part : play.hulls(other, play.position(other))) {
            if (!isNear(part, at, play.radii[player.id] + at.minus(from).length())) {
                continue;
            }
            double depth = part.depth(play.hulls(player.id, at).get(0));
            require(depth < DEEPEST, play, player.id + " is " + depth + " px inside " + other);
            // A path may go round a corner within one step, so the straight line from start to end may cut that.
            Hull path = new Hull(List.of(from, at), 0);
            boolean crosses = !wasCrushed
                    && at.minus(from).length() > 1
                    && part.depth(path) > 0
                    && part.core().stream()
                            .allMatch(corner -> -new Hull(List.of(corner), 0).depth(path)
                                    > at.minus(from).length() / 2 - part.radius());
            require(!crosses, play, player.id + " passed through " + other);
        }
    }

    /** A quick test that may be too generous. */
    private static boolean isNear(Hull part, Vec point, double reach) {
        int sides = 0;
        for (Vec corner : part.core()) {
            double x = (corner.x() - point.x()) / (reach + part.radius());
            double y = (corner.y() - point.y()) / (reach + part.radius());
            sides |= (x < 1 ? 1 : 0) | (x > -1 ? 2 : 0) | (y < 1 ? 4 : 0) | (y > -1 ? 8 : 0);
        }
        return sides == 15;
    }

    /** A character that stands idle on a platform, and meets nothing else, keeps its place on it. */
    private static void checkCarried(Play play, Play.Player player, OptionalInt ground, List<Vec> before) {
        if (ground.isEmpty() || !player.isIdle || player.move.crushed()) {
            return;
        }
        int id = ground.getAsInt();
        BodyDef body = play.world.definition(id);
        boolean isPlatform = id >= play.level.characters() && body.type() == BodyType.KINEMATIC && body.spin() == 0;
        if (isPlatform
                && player.move.collisions().stream().allMatch(hit -> hit.id() == id && -hit.normalY() > COS_SLOPE_LIMIT)
                && touchesOnly(play, player.id, id, before)) {
            Vec slip = play.position(player.id)
                    .minus(before.get(player.id))
                    .minus(play.position(id).minus(before.get(id)));
            require(slip.length() < 0.3 && player.move.grounded(), play, player.id + " slipped " + slip + " on " + id);
        }
    }

    /** In a wedge, the ground is only one of the two bodies that hold the character up. */
    private static boolean touchesOnly(Play play, int character, int ground, List<Vec> positions) {
        Hull hull = play.hulls(character, positions.get(character)).get(0);
        return IntStream.range(0, positions.size())
                .filter(id -> id != character && id != ground)
                .allMatch(id -> play.hulls(id, positions.get(id)).stream()
                        .allMatch(part -> !isNear(part, positions.get(character), play.radii[character] + 1)
                                || part.depth(hull) < -1));
    }

    /** Wherever it has got to, it comes to stand, and can then be steered back along its whole path. */
    static void leavesTheWayItCame(String engine, Level level) {
        Level still = new Level(
                level.seed(),
                1,
                level.bodies().stream().map(body -> body.withSurfaceSpeed(0)).toList(),
                level.seconds());
        try (Play play = new Play(engine, still)) {
            Play.Player player = play.players.get(0);
            List<Vec> path = new ArrayList<>(List.of(play.position(0)));
            while (!play.isOver()) {
                play.tick();
                path.add(play.position(0));
            }
            for (double time = 0; !player.move.grounded(); time += level.seconds()) {
                require(time < 10, play, "it never comes to stand");
                play.move(player, 0, 300, false);
                play.step();
                path.add(play.position(0));
            }
            require(player.mover.isGrounded(), play, "isGrounded disagrees with the move");
            // With these it would be drawn to the ground beside a path that runs through the air.
            player.mover.setSnapDistance(0);
            for (int i = path.size() - 1; i >= 0; i--) {
                steer(play, player, path.get(i));
            }
        }
    }

    /** A step's path may bend, so this tries a straight line, and then detours. */
    private static void steer(Play play, Play.Player player, Vec goal) {
        for (int tries = 0; play.position(0).minus(goal).length() > 0.3; tries++) {
            require(tries < 120, play, "it cannot get back from " + play.position(0) + " to " + goal);
            Vec way = goal.minus(play.position(0));
            double aside = (tries / 8 % 2 == 0 ? tries : -tries) / 16.0;
            Vec move =
                    switch (tries % 8) {
                        case 1 -> new Vec(0, way.y() - tries / 8.0);
                        case 2 -> new Vec(way.x(), -1e-3);
                        case 4, 6 -> new Vec(aside, -1e-3);
                        case 5, 7 -> new Vec(0, way.y());
                        default -> way;
                    };
            play.move(player, move.x() / play.level.seconds(), move.y() / play.level.seconds(), true);
            play.step();
        }
    }

    /** Two plays of what should be the same game give the same path and the same flags. */
    static void takeTheSamePath(Play one, Play other, double tolerance) {
        try (one;
                other) {
            while (!one.isOver()) {
                one.tick();
                other.tick();
                for (int i = 0; i < one.players.size(); i++) {
                    int id = one.players.get(i).id;
                    require(
                            one.position(id).minus(other.position(id)).length() < tolerance,
                            one,
                            id + " is at " + one.position(id) + " and at " + other.position(id));
                    require(
                            flags(one.players.get(i).move) == flags(other.players.get(i).move),
                            one,
                            id + " has the flags " + flags(one.players.get(i).move) + " and "
                                    + flags(other.players.get(i).move));
                }
            }
        }
    }

    /** Walls are left out: a path may graze the end of one by a hundredth of a pixel, and a real stop shows anyway. */
    private static int flags(CharacterMover.Move move) {
        return (move.grounded() ? 1 : 0) + (move.hitCeiling() ? 2 : 0) + (move.crushed() ? 4 : 0);
    }

    private static void require(boolean holds, Play play, String otherwise) {
        if (!holds) {
            throw new AssertionError("seed " + play.level.seed() + ", tick " + play.tick + ": " + otherwise);
        }
    }
}
