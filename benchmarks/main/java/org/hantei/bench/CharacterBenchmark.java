package org.hantei.bench;

import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.aabb.AabbWorld;
import org.hantei.engine.aabb.CharacterMover;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * One tick of characters that run, climb steps, jump and turn back at walls, on a level of 20,000 separate tiles. The
 * step is timed with the moves. Half are boxes and half are capsules, and they pass through each other, so that the
 * work of one does not depend on how many there are.
 *
 * <pre>java -cp target/hantei.jar org.openjdk.jmh.Main CharacterBenchmark</pre>
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(3)
@Warmup(iterations = 6, time = 1)
@Measurement(iterations = 4, time = 1)
public class CharacterBenchmark {
    private static final double DT = 1 / 60.0;
    private static final int FLOORS = 40;
    private static final int TILES_IN_A_FLOOR = 500;
    private static final int TILE = 16;
    private static final int STOREY = 160;
    /** The last few tiles of each floor make its two end walls, which are higher than a jump. */
    private static final int WALL_TILES = 5;

    private static final int LENGTH = TILES_IN_A_FLOOR - 2 * WALL_TILES;
    private static final int TICKS_BETWEEN_JUMPS = 180;

    @Param({"1000", "10000"})
    public int characters;

    private AabbWorld world;
    private CharacterMover[] movers;
    private double[] vx;
    private double[] vy;
    private int tick;

    @Setup
    public void build() {
        Random random = new Random(1);
        world = AabbWorld.create(new Vec(0, 1800));
        movers = new CharacterMover[characters];
        vx = new double[characters];
        vy = new double[characters];
        for (int id = 0; id < characters; id++) {
            Shape shape = id % 2 == 0 ? new Shape.Box(14, 28) : new Shape.Capsule(14, 28);
            double x = TILE * random.nextDouble(2, LENGTH - 2);
            world.add(
                    id,
                    BodyDef.of(BodyType.KINEMATIC, shape, x, STOREY * random.nextInt(FLOORS) - 30)
                            .withLayers(2)
                            .withMask(1));
            movers[id] = new CharacterMover(world, id);
            vx[id] = random.nextDouble(60, 180) * (random.nextBoolean() ? 1 : -1);
        }
        for (int tile = 0; tile < FLOORS * TILES_IN_A_FLOOR; tile++) {
            int place = tile % TILES_IN_A_FLOOR;
            int wall = place - LENGTH;
            double x = TILE * (wall < 0 ? place : wall % 2 * (LENGTH - 1));
            // Every fourth run of eight tiles is a step of 4 px.
            double y = wall < 0 ? (place / 8 % 4 == 3 ? -4 : 0) : -TILE * (1 + wall / 2);
            world.add(
                    characters + tile,
                    BodyDef.of(BodyType.STATIC, new Shape.Box(TILE, TILE), x, STOREY * (tile / TILES_IN_A_FLOOR) + y));
        }
    }

    @Benchmark
    public int tick() {
        int grounded = 0;
        tick++;
        for (int id = 0; id < characters; id++) {
            boolean jumps = (tick + id) % TICKS_BETWEEN_JUMPS == 0 && movers[id].isGrounded();
            vy[id] = jumps ? -450 : vy[id] + 1800 * DT;
            CharacterMover.Move move = movers[id].move(vx[id], vy[id], DT);
            vy[id] = move.grounded() || move.hitCeiling() ? 0 : vy[id];
            vx[id] = move.hitWall() ? -vx[id] : vx[id];
            grounded += move.grounded() ? 1 : 0;
        }
        world.step(DT);
        return grounded;
    }

    /** Characters that had fallen out of the level would cost almost nothing. */
    @TearDown
    public void checkThatMostStand() {
        if (tick() < 0.7 * characters) {
            throw new IllegalStateException("too few of the characters are on the ground");
        }
        world.close();
    }
}
