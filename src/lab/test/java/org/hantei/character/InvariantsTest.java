package org.hantei.character;

import java.util.stream.LongStream;
import org.hantei.geometry.Vec;
import org.junit.jupiter.api.Test;

/**
 * The {@link Invariants} on generated levels. For a long run, give {@code -Dcharacter.levels=5000}; each library then gets
 * a tenth as many.
 */
class InvariantsTest {
    private static final int LEVELS = Integer.getInteger("character.levels", 20);

    private static LongStream seeds(String engine) {
        return LongStream.range(0, engine.equals("aabb") ? LEVELS : LEVELS / 10);
    }

    private static boolean spins(String engine) {
        return !engine.equals("aabb");
    }

    /** jbox2d turns a spinning platform too far when a crate hits it, so its levels have one or the other. */
    @OnEachEngine
    void staysOutOfSolidsAndOnWhatCarriesIt(String engine) {
        seeds(engine)
                .forEach(seed -> Invariants.staysOutOfSolids(
                        engine,
                        Level.busy(seed, seed % 2 == 0, spins(engine) && (seed % 2 != 0 || !engine.equals("jbox2d")))));
    }

    @Test
    void staysOutOfRocksAndIsNeverCrushedByThem() {
        seeds("aabb").forEach(seed -> Invariants.staysOutOfSolids("aabb", Level.rocky(seed)));
    }

    @OnEachEngine
    void canLeaveTheWayItCame(String engine) {
        seeds(engine)
                .forEach(seed -> Invariants.leavesTheWayItCame(
                        engine, seed % 2 == 0 ? Level.rocky(seed) : Level.onGrid(seed, true)));
    }

    @OnEachEngine
    void tilesActAsOneWall(String engine) {
        seeds(engine)
                .forEach(seed -> Invariants.takeTheSamePath(
                        new Play(engine, Level.onGrid(seed, false)), new Play(engine, Level.onGrid(seed, true)), 0.1));
    }

    @OnEachEngine
    void aMirroredLevelGivesTheMirroredPath(String engine) {
        seeds(engine)
                .mapToObj(seed -> Level.busy(seed, false, spins(engine)))
                .forEach(level -> Invariants.takeTheSamePath(
                        new Play(engine, level), new Play(engine, level, new Vec(-1, 1)), 0.05));
    }

    @Test
    void metresWithYUpGiveTheSamePathAsPixelsWithYDown() {
        seeds("aabb")
                .mapToObj(seed -> Level.busy(seed, false, false))
                .forEach(level -> Invariants.takeTheSamePath(
                        new Play("aabb", level),
                        new Play("aabb:pixelsPerUnit=100", level, new Vec(0.01, -0.01)),
                        0.05));
    }

    /** dyn4j keeps positions as doubles, as aabb does. */
    @Test
    void anotherEngineGivesTheSamePath() {
        seeds("dyn4j")
                .mapToObj(seed -> Level.busy(seed, false, false))
                .forEach(level -> Invariants.takeTheSamePath(new Play("aabb", level), new Play("dyn4j", level), 0.01));
    }
}
