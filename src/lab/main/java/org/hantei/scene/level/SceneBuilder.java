package org.hantei.scene.level;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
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
import org.hantei.scene.TileGrid;
import org.hantei.scene.crowd.Lattice;
import org.hantei.scene.crowd.Scatter;
import org.hantei.scene.level.reader.Level;
import org.hantei.scene.level.reader.Outline;
import org.hantei.scene.level.reader.Tags;
import org.hantei.scene.yaml.SceneWriter;
import org.hantei.text.Text;

/** Makes a scene of a level: its walls, its loose objects, a gopher, and enemies that chase it. */
final class SceneBuilder {
    /** It pushes hard enough to get through a few enemies or crates, as a dynamic player does. */
    private static final Behaviour.Mover MOVER = new Behaviour.Mover(50, 8, 8, 6000);

    private static final int MOST_SHAPES = 20_000;
    private static final int USUAL_ENEMIES = 100;

    /** Each is held against every wall, so checking all of them could take minutes. */
    private static final int MARKERS_CHECKED = 200;

    static final String WALL = "wall";

    private final Level level;
    private final Selection selection;
    private final ImportOptions options;
    private final Consumer<String> notes;
    private final List<Actor> bodies = new ArrayList<>();
    private final List<Bounds> obstacles = new ArrayList<>();
    private final Map<Marker, List<Bounds>> markers = new EnumMap<>(Marker.class);
    private final ShapedBodies shapes;
    private final double enemySide;

    SceneBuilder(Level level, Selection selection, ImportOptions options, Consumer<String> notes) {
        this.level = level;
        this.selection = selection;
        this.options = options;
        this.notes = notes;
        shapes = new ShapedBodies(options, notes);
        enemySide = Math.min(12, Math.max(level.cellSize() - 4, level.cellSize() / 2));
    }

    /** {@code doubts} is told, before the scene is filled, if the selection gives an implausible level. */
    Scene build(String source, Consumer<String> doubts) {
        Map<String, TileGrid> named = new LinkedHashMap<>();
        List<TileGrid> grids = SolidCells.grids(level, selection, !options.keepTiles());
        for (int number = 0; number < grids.size(); number++) {
            String name = number == 0 ? WALL : WALL + "-grid-" + (number + 1);
            named.put(name, grids.get(number));
            bodies.addAll(grids.get(number)
                    .bodies(Actor.wall(WALL, 0, new Bounds(0, 0, 1, 1)).renamed(name)));
            obstacles.addAll(grids.get(number).boxes());
        }
        String summary = grids.isEmpty()
                ? ""
                : Text.count(
                                grids.stream()
                                        .mapToInt(grid -> grid.solid().cardinality())
                                        .sum(),
                                "solid cell",
                                "solid cells")
                        + " in " + Text.count(obstacles.size(), "box", "boxes") + ", ";
        List<Bounds> cells = List.copyOf(obstacles);
        level.layers().forEach(this::addShapedTilesAndMarkers);
        Map<Boolean, List<Level.Thing>> used = level.things().stream().collect(Collectors.partitioningBy(this::add));
        List<Level.Thing> skipped = used.getOrDefault(false, List.of());
        if (!skipped.isEmpty()) {
            notes.accept("skipped " + Text.count(skipped.size(), "object that is", "objects that are")
                    + " neither solid nor a marker, in "
                    + BadInputException.shortened(skipped.stream()
                            .map(thing -> thing.tags().layers().get(0))
                            .distinct()
                            .collect(Collectors.joining(", "))));
        }
        new Plausibility(level, grids, shapes.bodies())
                .doubt(players().stream().findFirst(), new Conventions(level).largestLeftOut(selection))
                .ifPresent(doubts);
        bodies.addAll(shapes.bodies());
        shapes.bodies().stream().map(Actor::bounds).forEach(obstacles::add);
        noteBuriedMarker(cells);
        addGopher();
        Scene plain = new Scene(
                source,
                "",
                level.name(),
                "Imported with " + Selection.flags(selection.selectors(), " ") + ".",
                600,
                0,
                new Vec(0, options.gravity()),
                List.copyOf(bodies),
                List.of(),
                crowd(),
                List.of(),
                List.of(),
                Map.of(),
                null);
        Template template = options.template();
        Scene scene = template == null ? plain : template.fill(plain, options.enemies());
        notes.accept(summary + shapes.summary() + "a gopher and "
                + Text.count(scene.defaultEnemyCount(), "enemy", "enemies"));
        return scene.withText(SceneWriter.write(scene, named));
    }

    private void addShapedTilesAndMarkers(Level.Layer layer) {
        Slopes slopes = new Slopes(level, layer, selection);
        layer.forEach(
                tile -> selection.test(tile.tags()) && !SolidCells.isPlainBlock(tile, layer.cell()),
                (column, row, tile) -> {
                    Vec corner = layer.corner(column, row);
                    List<Outline> outlines = tile.shapes().stream()
                            .map(shape -> shape.moved(corner::plus))
                            .toList();
                    if (Slopes.isSlope(tile)) {
                        outlines = slopes.startingAt(column, row);
                    } else if (outlines.isEmpty()) {
                        outlines = List.of(Outline.framed(Outline.Kind.RECTANGLE, corner, layer.cell()));
                    }
                    shapes.addTile(tile.tags(), outlines);
                    checkLimit();
                });
        for (Marker marker : Marker.values()) {
            layer.forEach(
                    tile -> !selection.test(tile.tags())
                            && Marker.of(tile.tags(), false).equals(Optional.of(marker)),
                    (column, row, tile) -> addMarker(
                            marker,
                            Bounds.centredOn(
                                    layer.corner(column, row).plus(layer.cell().times(0.5)),
                                    0.75 * layer.cell().x(),
                                    0.75 * layer.cell().y())));
        }
    }

    /** Returns whether the thing has any part in the scene. A line, such as a patrol's route, marks nobody. */
    private boolean add(Level.Thing thing) {
        boolean loose = isLoose(thing.tags());
        boolean solid = loose || selection.test(thing.tags());
        Optional<Marker> marker = Marker.of(thing.tags(), solid)
                .filter(found -> thing.shapes().stream().noneMatch(shape -> shape.kind() == Outline.Kind.POLYLINE));
        if (marker.isPresent()) {
            addMarker(marker.get(), thing.bounds());
        } else if (solid) {
            shapes.addObject(thing, loose ? BodyType.DYNAMIC : BodyType.STATIC);
            checkLimit();
        }
        return marker.isPresent() || solid;
    }

    static boolean isLoose(Tags tags) {
        return "dynamic".equalsIgnoreCase(tags.properties().get("bodyType"));
    }

    private void addMarker(Marker marker, Bounds bounds) {
        markers.computeIfAbsent(marker, first -> new ArrayList<>())
                .add(
                        Math.min(bounds.width(), bounds.height()) < 1
                                ? Bounds.centredOn(bounds.centre(), enemySide, enemySide)
                                : bounds);
        checkLimit();
    }

    /** Those of the most believable kind. */
    private List<Bounds> players() {
        return markers.entrySet().stream()
                .filter(entry -> entry.getKey() != Marker.ENEMY)
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(List.of());
    }

    private List<Bounds> enemies() {
        return markers.getOrDefault(Marker.ENEMY, List.of());
    }

    private void checkLimit() {
        if (shapes.bodies().size()
                        + markers.values().stream().mapToInt(List::size).sum()
                > MOST_SHAPES) {
            throw new BadInputException(
                    "there are more than " + MOST_SHAPES
                            + " objects, markers and part-filled cells, the limit; select fewer, or let tiles fill their cells");
        }
    }

    private void noteBuriedMarker(List<Bounds> walls) {
        Stream.concat(
                        players().stream().limit(1),
                        enemies().stream().map(marker -> Bounds.centredOn(marker.centre(), enemySide, enemySide)))
                .limit(MARKERS_CHECKED)
                .filter(marker -> overlapsAny(marker.grown(-0.5), walls))
                .findFirst()
                .map(Bounds::centre)
                .ifPresent(at -> notes.accept("the marker at " + Math.round(at.x()) + ", " + Math.round(at.y())
                        + " reaches into a wall, and that will count as overlap; move it, or make it smaller"));
    }

    private static boolean overlapsAny(Bounds a, List<Bounds> others) {
        return others.stream()
                .anyMatch(
                        b -> a.minX() < b.maxX() && b.minX() < a.maxX() && a.minY() < b.maxY() && b.minY() < a.maxY());
    }

    private void addGopher() {
        List<Bounds> players = players();
        if (players.size() > 1) {
            notes.accept("used the first of " + players.size() + " player markers");
        }
        if (players.isEmpty()) {
            notes.accept("found no marker called player, so the gopher starts near the middle");
        }
        Bounds place = !players.isEmpty()
                ? players.get(0)
                : DoubleStream.of(Math.max(enemySide, Math.min(28, level.cellSize() - 4)), enemySide)
                        .mapToObj(side -> freeSpace(side)
                                .nearestTo(level.extent().centre())
                                .map(centre -> Bounds.centredOn(centre, side, side)))
                        .flatMap(Optional::stream)
                        .findFirst()
                        .orElseThrow(
                                () -> new BadInputException(
                                        "no free space is left for the gopher; select less with --solid, or add a player marker"));
        double speed = Math.max(130, 2 * place.width());
        // High enough to jump three cells, or twice its own height.
        double jump = Math.sqrt(2 * options.gravity() * Math.max(3.2 * level.cellSize(), 2 * place.height()));
        BodyDef body = BodyDef.of(
                        options.mover() ? BodyType.KINEMATIC : BodyType.DYNAMIC,
                        new Shape.Box(place.width(), place.height()),
                        place.centre().x(),
                        place.centre().y())
                .withMass(40);
        bodies.add(new Actor(
                "gopher",
                "gopher",
                body,
                Actor.Hold.NONE,
                new Behaviour(
                        new Behaviour.Player(Math.rint(jump), List.of(), options.mover() ? MOVER : null),
                        speed,
                        Behaviour.Drive.BLEND,
                        0.25),
                Actor.Look.GOPHER));
        obstacles.add(place);
    }

    private Enemies crowd() {
        List<Bounds> enemies = enemies();
        Integer asked = options.enemies();
        int count = asked != null
                ? asked
                : enemies.isEmpty()
                        ? Math.min(USUAL_ENEMIES, freeSpace(enemySide).freeCount() / 4)
                        : enemies.size();
        BodyDef body = BodyDef.of(BodyType.DYNAMIC, new Shape.Box(enemySide, enemySide), 0, 0);
        // Seen from above, enemies that head straight for the gopher jam behind the first wall.
        Behaviour chase =
                new Behaviour(new Behaviour.Chase("gopher", options.gravity() == 0), 60, Behaviour.Drive.BLEND, 0.1);
        return new Enemies(
                count,
                Actor.enemyChasing(null, body).withBehaviour(chase),
                new Scatter(level.extent(), Integer.MAX_VALUE, List.copyOf(enemies)));
    }

    private Lattice freeSpace(double side) {
        Lattice lattice = new Lattice(level.extent(), side);
        obstacles.forEach(lattice::block);
        return lattice;
    }
}
