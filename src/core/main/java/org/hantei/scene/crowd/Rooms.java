package org.hantei.scene.crowd;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Behaviour;
import org.hantei.scene.Enemies;
import org.hantei.scene.Scene;

/**
 * Walled square rooms made to fit the crowd, so that its density and its contacts per body stay the same at any size.
 * One huge room would still be gathering when the run ended. Each has pillars, and a gopher that circles its centre.
 *
 * @param holds the most enemies in one room
 * @param spacing a room of n enemies has a side of {@code spacing * ceil(sqrt(n) + 2)}
 * @param gap between the insides of two rooms
 */
public record Rooms(int holds, double spacing, double wall, double gap, double pillar, double pillarEvery)
        implements Enemies.Placement {
    public static final String GOPHER = "gopher";
    public static final String WALL = "wall";
    public static final String PILLAR = "pillar";

    private static final Shape GOPHER_SHAPE = new Shape.Box(24, 24);
    private static final double ORBIT_PER_SIDE = 1 / 8.0;
    private static final double RADIANS_PER_SECOND = 0.5;
    /** Around a 48 px pillar this frees 7x7 cells of 16 px. */
    private static final double PILLAR_CLEARANCE = 32;

    @Override
    public List<Actor> populate(List<Actor> level, List<Enemies.Kind> kinds, int count, Random random) {
        int rooms = Math.max(1, (count + holds - 1) / holds);
        int columns = (int) Math.ceil(Math.sqrt(rooms));
        double pitch = side((count + rooms - 1) / rooms) + gap;
        Building building = new Building();
        Crowd crowd = new Crowd(kinds);
        for (int room = 0; room < rooms; room++) {
            int residents = count / rooms + (room < count % rooms ? 1 : 0);
            int row = room / columns;
            double left = room % columns * pitch;
            double top = row * pitch;
            Bounds inside = new Bounds(left, top, left + side(residents), top + side(residents));
            Actor gopher = gopher(rooms == 1 ? GOPHER : GOPHER + "." + room, inside);
            building.gophers.add(gopher);
            addWalls(inside, building.walls);
            List<Bounds> pillars = addPillars(inside, building.pillars);
            int first = crowd.members().size();
            boolean placed = crowd.scatter(Enemies.apportion(kinds, residents), first, random, enemy -> {
                Lattice lattice = new Lattice(inside, enemy);
                pillars.forEach(bounds -> lattice.block(bounds.grown(PILLAR_CLEARANCE)));
                return lattice;
            });
            if (!placed) {
                throw new BadInputException(
                        "the rooms are too small for " + count + " enemies of this size; raise 'spacing'");
            }
            Map<Behaviour, Behaviour> tied = new HashMap<>();
            crowd.members()
                    .subList(first, first + residents)
                    .replaceAll(enemy -> enemy.behaviour() == null
                            ? enemy
                            : enemy.withBehaviour(
                                    tied.computeIfAbsent(enemy.behaviour(), usual -> chasing(usual, gopher.name()))));
            if (building.walls.size() + building.pillars.size() > Scene.MOST_BODIES) {
                throw new BadInputException("the rooms need more than " + Scene.MOST_BODIES
                        + " walls and pillars; raise 'holds' or 'pillarEvery'");
            }
        }
        return Stream.of(level, building.walls, building.pillars, building.gophers, crowd.members())
                .flatMap(List::stream)
                .toList();
    }

    private static final class Building {
        final List<Actor> walls = new ArrayList<>();
        final List<Actor> pillars = new ArrayList<>();
        final List<Actor> gophers = new ArrayList<>();
    }

    private double side(int residents) {
        return spacing * Math.ceil(Math.sqrt(residents) + 2);
    }

    private void addWalls(Bounds inside, List<Actor> walls) {
        Bounds outside = inside.grown(wall);
        Stream.of(
                        new Bounds(outside.minX(), outside.minY(), outside.maxX(), inside.minY()),
                        new Bounds(outside.minX(), inside.maxY(), outside.maxX(), outside.maxY()),
                        new Bounds(outside.minX(), inside.minY(), inside.minX(), inside.maxY()),
                        new Bounds(inside.maxX(), inside.minY(), outside.maxX(), inside.maxY()))
                .forEach(bounds -> walls.add(Actor.wall(WALL, walls.size(), bounds)));
    }

    private List<Bounds> addPillars(Bounds inside, List<Actor> pillars) {
        List<Bounds> added = new ArrayList<>();
        double[] offsets = DoubleStream.iterate(
                        pillarEvery / 2, offset -> offset < inside.width() - pillar, offset -> offset + pillarEvery)
                .filter(offset -> offset > pillar)
                .limit((long) Math.sqrt(Scene.MOST_BODIES) + 1)
                .toArray();
        for (double y : offsets) {
            for (double x : offsets) {
                Bounds bounds = Bounds.centredOn(new Vec(inside.minX() + x, inside.minY() + y), pillar, pillar);
                pillars.add(Actor.wall(PILLAR, pillars.size(), bounds));
                added.add(bounds);
            }
        }
        return added;
    }

    private static Actor gopher(String name, Bounds inside) {
        double radius = inside.width() * ORBIT_PER_SIDE;
        Vec centre = inside.centre();
        BodyDef body = BodyDef.of(BodyType.KINEMATIC, GOPHER_SHAPE, centre.x() + radius, centre.y())
                .withSensor(true);
        Behaviour orbit =
                new Behaviour(new Behaviour.Orbit(centre), radius * RADIANS_PER_SECOND, Behaviour.Drive.SET, 1);
        return new Actor(name, GOPHER, body, Actor.Hold.NONE, orbit, Actor.Look.GOPHER);
    }

    /** The nearest gopher may be behind a wall, so an enemy that heads straight for one is tied to its own room's. */
    private static Behaviour chasing(Behaviour behaviour, String gopher) {
        return behaviour.goal().equals(new Behaviour.Chase(GOPHER))
                ? behaviour.withGoal(new Behaviour.Chase(gopher))
                : behaviour;
    }
}
