package org.hantei.scene.level;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.scene.level.reader.Level;
import org.hantei.scene.level.reader.Tags;

/** Guesses what is solid in a map whose user has not said. Where a guess could lose the level, it makes none. */
final class Conventions {
    private static final Pattern FLAG =
            Pattern.compile("(is )?(collides?|collidable|collision|solid|wall|blocked|blocking|obstacle|impassable)");
    private static final Pattern COLLIDES = Pattern.compile("(is )?(collides?|collidable|collision|solid)");
    private static final Pattern OPPOSITE_FLAG = Pattern.compile("(is )?(walkable|passable)");
    private static final Pattern WALL_CHARACTER = Pattern.compile("[#1XW█■壁]");
    private static final Pattern WALL_VALUE = Pattern.compile("(?i)[#XW█■壁]|true");
    private static final List<String> SLOPES = List.of("/", "\\");
    private static final List<String> OPEN_SPACE = List.of(".", "0", "-1", "false");
    private static final String SHAPES = "property:" + Tags.HAS_SHAPES + "=true";
    /** A layer that covers more of the level than this is a floor or a sky. */
    private static final double BACKDROP = 0.9;

    private final Level level;
    private final Map<Tags, Integer> cells;
    /** Without the parallax layers, which are never solid because they do not scroll with the level. */
    private final List<Tags> everything;

    public Conventions(Level level) {
        this.level = level;
        cells = level.cellCounts();
        everything =
                level.allTags().filter(tags -> !tags.isParallax()).distinct().toList();
    }

    /** Empty where there is no telling. */
    public List<String> selectors() {
        return switch (level.form()) {
            case LAYERS -> forLayers();
            case CHARACTERS -> {
                List<String> walls = valuesWhere(WALL_CHARACTER.asMatchPredicate());
                yield walls.size() == 1 ? withSlopes("char:", walls) : List.of();
            }
            case VALUES -> withSlopes("value:", wallValues());
        };
    }

    /** The number of cells that a selection leaves out though they may be walls, by the selector that would add them. */
    public Map<String, Integer> leftOut(Selection selection) {
        Map<String, Integer> counts = unexplained(selection);
        double all = level.extent().width() * level.extent().height() / Math.pow(level.cellSize(), 2);
        counts.values().removeIf(count -> count > BACKDROP * all);
        return counts;
    }

    /** The most cells that are left out of one layer or value for no known reason, even if they cover the level. */
    int largestLeftOut(Selection selection) {
        return unexplained(selection).values().stream().max(Integer::compare).orElse(0);
    }

    private Map<String, Integer> unexplained(Selection selection) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        cells.forEach((tags, count) -> {
            boolean explained = level.form() == Level.Form.LAYERS
                    ? isHarmless(tags.layer())
                            || tags.isParallax()
                            || exceptionFor(tags).isPresent()
                    : OPEN_SPACE.contains(tags.value().toLowerCase(Locale.ROOT));
            if (!explained && !selection.test(tags) && Marker.of(tags, false).isEmpty()) {
                counts.merge(
                        level.form() == Level.Form.LAYERS ? "layer:" + tags.layer() : Selection.ofValue(level, tags),
                        count,
                        Integer::sum);
            }
        });
        return counts;
    }

    private List<String> wallValues() {
        List<String> named = valuesWhere(value ->
                WALL_VALUE.matcher(value).matches() || Vocabulary.WALL.isIn(value) || Vocabulary.ONE_WAY.isIn(value));
        // Tiled's own CSV marks an empty cell with -1, and there 0 is a tile.
        String empty = valuesWhere("-1"::equals).isEmpty() ? "0" : "-1";
        List<String> numbers = valuesWhere(value -> value.matches("\\d+") && !value.equals(empty));
        int ones = count(tags -> tags.value().equals("1"));
        if (!named.isEmpty() || (empty.equals("0") && 2 * ones > count(tags -> numbers.contains(tags.value())))) {
            return named.isEmpty() ? List.of("1") : named;
        }
        boolean hasSpace = count(tags -> !tags.value().equals(empty))
                < BACKDROP * level.layers().get(0).chunks().get(0).cells().length;
        return hasSpace ? numbers : List.of();
    }

    private List<String> withSlopes(String kind, List<String> walls) {
        return walls.isEmpty()
                ? walls
                : List.of(kind
                        + Stream.concat(walls.stream(), valuesWhere(SLOPES::contains).stream())
                                .collect(Collectors.joining(",")));
    }

    private List<String> valuesWhere(Predicate<String> wanted) {
        return cells.keySet().stream().map(Tags::value).filter(wanted).toList();
    }

    /** What the designer marked for collision comes first. Layers that only sound solid count if nothing is marked. */
    private List<String> forLayers() {
        List<String> marked = joined(
                layersWhere(name -> Vocabulary.COLLISION.isIn(name) && !isHarmless(name)),
                typesWhere(type -> Stream.of(Vocabulary.COLLISION, Vocabulary.WALL, Vocabulary.PLATFORM)
                        .anyMatch(words -> words.isAllOf(type))),
                propertiesWhere(Conventions::saysSolid));
        List<String> named = layersWhere(name ->
                !isArt(name) && (name.matches("(?i)walls?|solids?") || (marked.isEmpty() && soundsSolid(name))));
        List<String> shaped = everything.stream().anyMatch(Conventions::hasShapes) ? List.of(SHAPES) : List.of();
        List<String> sure = joined(named, marked);
        List<String> extras = joined(
                layersWhere(name -> Vocabulary.ONE_WAY.isIn(name) || Vocabulary.SLOPE.isAllOf(name)),
                typesWhere(type -> Vocabulary.ONE_WAY.isIn(type) || Vocabulary.SLOPE.isIn(type)),
                propertiesWhere(Vocabulary.ONE_WAY::isFlag),
                shaped);
        if (!sure.isEmpty()) {
            return withExceptions(joined(sure, onlyAdding(extras, sure)));
        }
        // Ledges, slopes and tiles with shapes may be the whole level, or a few trimmings on it.
        List<String> guess = withExceptions(extras);
        Selection guessed = selection(guess);
        int largestLeft =
                leftOut(guessed).values().stream().max(Integer::compare).orElse(0);
        if (everything.stream().anyMatch(guessed)
                && largestLeft
                        <= 2
                                * (count(guessed)
                                        + level.things().stream()
                                                .map(Level.Thing::tags)
                                                .filter(guessed)
                                                .count())) {
            return guess;
        }
        List<String> layers = likeliestLayers();
        return layers.size() == 1 && shaped.isEmpty() ? withExceptions(layers) : List.of();
    }

    /**
     * The layers that could be the walls when nothing is marked. A grid of values outranks tiles. Objects with a name or
     * a type, such as doors, count only if there are no cells. Anonymous objects are often collision shapes, so they
     * always count.
     */
    private List<String> likeliestLayers() {
        List<Tags> grid = candidates(Level.Content.VALUES);
        List<Tags> tiles = grid.isEmpty() ? candidates(Level.Content.TILES) : grid;
        return Stream.concat(
                        tiles.stream(),
                        level.things().stream()
                                .map(Level.Thing::tags)
                                .filter(Conventions::mayBeWall)
                                .filter(tags -> tiles.isEmpty() || (tags.name() + tags.type()).isEmpty()))
                .map(tags -> "layer:" + tags.layer())
                .distinct()
                .toList();
    }

    private List<Tags> candidates(Level.Content content) {
        return level.layers().stream()
                .filter(layer -> layer.content() == content)
                .flatMap(layer -> layer.tiles().values().stream())
                .map(Level.Tile::tags)
                .filter(Conventions::mayBeWall)
                .toList();
    }

    private static boolean mayBeWall(Tags tags) {
        return Marker.of(tags, false).isEmpty() && !isHarmless(tags.layer()) && !tags.isParallax();
    }

    /** A layer whose tiles mostly have shapes is left to those, since the rest are grass and flowers. */
    private boolean soundsSolid(String layer) {
        Predicate<Tags> inside = tags -> tags.layers().contains(layer);
        return (Vocabulary.WALL.isIn(layer) || Vocabulary.PLATFORM.isIn(layer))
                && !isHarmless(layer)
                && count(inside.and(Conventions::hasShapes)) <= count(inside) / 2;
    }

    private static boolean saysSolid(Map.Entry<String, String> property) {
        String key = Vocabulary.wordsOf(property.getKey());
        return (FLAG.matcher(key).matches() && Tags.isSet(property.getValue()))
                || (OPPOSITE_FLAG.matcher(key).matches() && property.getValue().equalsIgnoreCase("false"))
                || Selection.ofProperty(property).equalsIgnoreCase("property:bodyType=static");
    }

    /** Takes out of a guess what it picks but should not, such as the ladders in a collision layer. */
    private List<String> withExceptions(List<String> selectors) {
        return joined(
                selectors,
                level.allTags()
                        .distinct()
                        .filter(selection(selectors))
                        .flatMap(tags -> exceptionFor(tags).stream())
                        .map(Selection.NOT::concat)
                        .toList());
    }

    /** A selector for these tags, if they are of something that is not solid even in a solid layer. */
    private static Optional<String> exceptionFor(Tags tags) {
        if (tags.isParallax()) {
            return Optional.of("property:" + Tags.PARALLAX);
        }
        if (tags.properties().entrySet().stream().anyMatch(Conventions::saysSolid)) {
            return Optional.empty();
        }
        String type = tags.type();
        boolean passable = Vocabulary.PASSABLE.isIn(type)
                && Stream.of(Vocabulary.WALL, Vocabulary.PLATFORM, Vocabulary.ONE_WAY)
                        .noneMatch(words -> words.isIn(type))
                && !hasShapes(tags);
        boolean markerCell = !tags.value().isEmpty() && Marker.of(tags, true).isPresent();
        if (passable || markerCell || Vocabulary.NOT_SOLID.isIn(type) || Vocabulary.PICKUP.isIn(type)) {
            return Optional.of("type:" + type);
        }
        if (Vocabulary.PICKUP.isIn(tags.layer()) || Vocabulary.ENEMY.isAllOf(tags.layer())) {
            return Optional.of("layer:" + tags.layer());
        }
        return tags.properties().entrySet().stream()
                .filter(flag -> saysNotSolid(flag) && !Vocabulary.ONE_WAY.describes(tags))
                .map(Selection::ofProperty)
                .sorted()
                .findFirst();
    }

    static boolean saysNotSolid(Map.Entry<String, String> property) {
        String key = Vocabulary.wordsOf(property.getKey());
        return (COLLIDES.matcher(key).matches() && property.getValue().equalsIgnoreCase("false"))
                || (key.matches("(is )?(sensor|trigger)") && Tags.isSet(property.getValue()));
    }

    private List<String> onlyAdding(List<String> more, List<String> chosen) {
        List<Tags> rest = everything.stream().filter(selection(chosen).negate()).toList();
        return more.stream()
                .filter(selector -> rest.stream().anyMatch(selection(List.of(selector))))
                .toList();
    }

    private boolean isArt(String layer) {
        return everything.stream()
                .anyMatch(
                        tags -> tags.layer().equals(layer) && tags.properties().containsKey(Tags.ART));
    }

    private static boolean isHarmless(String layer) {
        return Vocabulary.SCENERY.isIn(layer) || Vocabulary.PICKUP.isIn(layer);
    }

    private static boolean hasShapes(Tags tags) {
        return tags.properties().containsKey(Tags.HAS_SHAPES);
    }

    private Selection selection(List<String> selectors) {
        return new Selection(level.form(), selectors);
    }

    private int count(Predicate<Tags> wanted) {
        return cells.entrySet().stream()
                .filter(entry -> wanted.test(entry.getKey()))
                .mapToInt(Map.Entry::getValue)
                .sum();
    }

    private List<String> layersWhere(Predicate<String> wanted) {
        return everything.stream()
                .flatMap(tags -> tags.layers().stream())
                .distinct()
                .filter(wanted)
                .map("layer:"::concat)
                .toList();
    }

    private List<String> typesWhere(Predicate<String> wanted) {
        return everything.stream()
                .map(Tags::type)
                .distinct()
                .filter(wanted)
                .map("type:"::concat)
                .toList();
    }

    private List<String> propertiesWhere(Predicate<Map.Entry<String, String>> wanted) {
        return everything.stream()
                .flatMap(tags -> tags.properties().entrySet().stream())
                .distinct()
                .filter(wanted)
                .map(Selection::ofProperty)
                .sorted()
                .toList();
    }

    @SafeVarargs
    private static List<String> joined(List<String>... lists) {
        Set<String> all = new LinkedHashSet<>();
        for (List<String> list : lists) {
            all.addAll(list);
        }
        return List.copyOf(all);
    }
}
