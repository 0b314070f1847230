package org.hantei.character;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.BodyType;
import org.hantei.engine.Entrant;
import org.hantei.engine.World;
import org.hantei.engine.aabb.CharacterMover;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Vec;

/** A level that is played with seeded input. It may be reflected and scaled, and still reports pixels with y down. */
final class Play implements AutoCloseable {
    private static final double GRAVITY = 1800;
    private static final double FASTEST_FALL = 900;

    static final class Player {
        final int id;
        final CharacterMover mover;
        CharacterMover.Move move;
        double vx;
        double vy;
        /** Whether its latest move asked for nothing but to stand. */
        boolean isIdle;

        boolean drops;

        Player(World world, int id) {
            this.id = id;
            mover = new CharacterMover(world, id);
        }
    }

    final Level level;
    final World world;
    final List<Player> players = new ArrayList<>();
    final BodyStates states = new BodyStates();
    /** For each body, the distance from its origin to its furthest point. */
    final double[] radii;

    int tick;

    private record Pose(int id, Vec at, double angle) {}

    private final Map<Pose, List<Hull>> hulls = new HashMap<>();
    private final Vec factor;
    private final Random random;

    Play(String engine, Level level) {
        this(engine, level, new Vec(1, 1));
    }

    Play(String engine, Level level, Vec factor) {
        this.level = level.transformed(factor.x(), factor.y());
        this.factor = factor;
        radii = level.bodies().stream()
                .mapToDouble(body -> body.shape().radius()
                        + body.shape().points().stream()
                                .mapToDouble(Vec::length)
                                .max()
                                .orElseThrow())
                .toArray();
        random = new Random(level.seed());
        world = Entrant.parse(engine).open(new Vec(0, GRAVITY * factor.y()));
        for (int id = 0; id < level.bodies().size(); id++) {
            world.add(id, this.level.bodies().get(id));
        }
        for (int id = 0; id < level.characters(); id++) {
            players.add(new Player(world, id));
        }
        Collections.shuffle(players, random);
        players.forEach(player -> player.mover.setPushForce(random.nextInt(2) * 2000 * Math.abs(factor.x())));
        world.read(states);
    }

    Vec position(int id) {
        return new Vec(states.x(id) / factor.x(), states.y(id) / factor.y());
    }

    List<Hull> hulls(int id, Vec at) {
        return hulls.computeIfAbsent(
                new Pose(id, at, states.angle(id)), pose -> Level.hulls(world.definition(id), at, pose.angle()));
    }

    /** Three seconds, or less at a high rate. */
    boolean isOver() {
        return tick >= Math.min(360, 3 / level.seconds());
    }

    void tick() {
        double seconds = level.seconds();
        for (int id = level.characters(); id < level.bodies().size(); id++) {
            BodyDef body = level.bodies().get(id);
            if (body.type() == BodyType.KINEMATIC) {
                double period = Math.min(
                        0.8, 130 * Math.abs(factor.x()) / body.velocity().length());
                Vec velocity = body.velocity().times((int) (tick * seconds / period + 0.50001) % 2 == 0 ? 1 : -1);
                world.setVelocity(id, velocity.x(), velocity.y());
            }
        }
        for (Player player : players) {
            if (random.nextDouble() < 4 * seconds) {
                double[] speeds = {0, 5, 200, 200, 600};
                player.vx = speeds[random.nextInt(speeds.length)] * random.nextDouble(-1, 1);
            }
            double jump = random.nextDouble() < 2 * seconds ? random.nextDouble(200, 700) : 0;
            boolean drops = random.nextDouble() < seconds;
            player.vy = jump > 0 && player.mover.isGrounded()
                    ? -jump
                    : Math.min(FASTEST_FALL, player.vy + GRAVITY * seconds);
            move(player, player.vx, player.vy, drops);
            player.vy = player.move.grounded() || player.move.hitCeiling() ? 0 : player.vy;
        }
        step();
    }

    void move(Player player, double vx, double vy, boolean drops) {
        player.drops = drops;
        player.isIdle = vx == 0 && vy >= 0 && !drops;
        player.move = drops
                ? player.mover.dropThrough(vx * factor.x(), vy * factor.y(), level.seconds())
                : player.mover.move(vx * factor.x(), vy * factor.y(), level.seconds());
    }

    void step() {
        world.step(level.seconds());
        world.read(states);
        tick++;
    }

    @Override
    public void close() {
        world.close();
    }
}
