package example.game;

import static example.game.Level.BEETLE;
import static example.game.Level.FERRY;
import static example.game.Level.GOPHER;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.hantei.engine.BodyStates;
import org.hantei.engine.Queries;
import org.hantei.engine.aabb.AabbWorld;
import org.hantei.engine.aabb.CharacterMover;
import org.hantei.engine.aabb.Snapshot;
import org.hantei.geometry.Vec;

/** The rules: run, break bricks from below, stomp the beetle, and turn back time after a slip. */
final class Game {
    private static final double DT = 1 / 60.0;
    private static final double GRAVITY = 1800;
    private static final double RUN = 150;
    private static final double JUMP = 540;
    private static final double CRAWL = 40;
    private static final double FERRY_SPEED = 65;
    private static final int FERRY_TICKS = 120;
    private static final int LONGEST_REWIND = 600;

    /** What the player holds down. {@code run} is -1, 0 or 1. */
    record Keys(int run, boolean jump, boolean drop) {}

    /** A snapshot holds the world. The rest of the game's state is saved beside it. */
    private record Moment(Snapshot world, int tick, int score, double fallSpeed, double beetleSpeed) {}

    final AabbWorld world = AabbWorld.create(new Vec(0, GRAVITY));
    final BodyStates states = new BodyStates();

    private final Deque<Moment> past = new ArrayDeque<>();
    private final CharacterMover mover;
    private final CharacterMover beetle;
    private int tick;
    private int score;
    private double fallSpeed;
    private double beetleSpeed = CRAWL;

    Game() {
        for (int id = 0; id < Level.BODIES.size(); id++) {
            world.add(id, Level.BODIES.get(id));
        }
        mover = new CharacterMover(world, GOPHER);
        mover.setPushForce(2000);
        beetle = new CharacterMover(world, BEETLE);
        beetle.setStepHeight(0);
        beetle.setSlopeLimit(0);
        world.read(states);
    }

    int score() {
        return score;
    }

    Vec gopher() {
        return new Vec(states.x(GOPHER), states.y(GOPHER));
    }

    void tick(Keys keys) {
        if (past.size() == LONGEST_REWIND) {
            past.removeLast();
        }
        past.push(new Moment(world.snapshot(), tick, score, fallSpeed, beetleSpeed));

        world.setVelocity(FERRY, tick++ / FERRY_TICKS % 2 == 0 ? FERRY_SPEED : -FERRY_SPEED, 0);
        if (world.contains(BEETLE) && beetle.move(beetleSpeed, GRAVITY * DT, DT).hitWall()) {
            beetleSpeed = -beetleSpeed;
        }
        fallSpeed = keys.jump() && mover.isGrounded() ? -JUMP : fallSpeed + GRAVITY * DT;
        CharacterMover.Move move = keys.drop()
                ? mover.dropThrough(keys.run() * RUN, fallSpeed, DT)
                : mover.move(keys.run() * RUN, fallSpeed, DT);
        fallSpeed = move.grounded() || move.hitCeiling() ? 0 : fallSpeed;
        move.collisions().forEach(this::meet);
        world.step(DT);
        world.read(states);
    }

    /** The normal points at the gopher, so it says which side was hit. */
    private void meet(CharacterMover.Collision hit) {
        boolean stomps = hit.id() == BEETLE && hit.normalY() < -0.5;
        if (stomps || (Level.isBrick(hit.id()) && hit.normalY() > 0.5)) {
            world.remove(hit.id());
            score++;
            fallSpeed = stomps ? -JUMP / 2 : fallSpeed;
        }
    }

    /** Undoes one tick. */
    void rewind() {
        Moment moment = past.poll();
        if (moment != null) {
            world.restore(moment.world());
            world.read(states);
            tick = moment.tick();
            score = moment.score();
            fallSpeed = moment.fallSpeed();
            beetleSpeed = moment.beetleSpeed();
        }
    }

    /** The ground below the gopher, for its shadow. */
    Optional<Queries.RayHit> groundBelow() {
        return world.castRay(gopher(), gopher().plus(new Vec(0, Level.HEIGHT)), id -> id != GOPHER);
    }
}
