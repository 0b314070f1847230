package org.hantei.scene.level.reader;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;

/** Reads one level of an LDtk project: its IntGrid, Tiles and entity layers. Auto-layers are only pictures. */
final class LdtkReader {
    private LdtkReader() {}

    static boolean isProject(Element root) {
        return root.has("defs");
    }

    static Level read(Element project, @Nullable String wanted, Markup markup, Budget budget) {
        List<Element> levels = levelsOf(project);
        List<String> names = levelNames(project);
        if (levels.isEmpty() || (wanted != null && !names.contains(wanted))) {
            throw wanted == null
                    ? project.refuse("the project has no levels; add one in LDtk")
                    : BadInputException.unknown("level", wanted, names).at(project.file.toString());
        }
        Element entry = levels.get(wanted == null ? 0 : names.indexOf(wanted));
        String external = entry.text("externalRelPath");
        Element level = external.isEmpty()
                ? entry
                : markup.follow(entry, external)
                        .orElseThrow(() -> entry.refuse("the level's file '" + BadInputException.shortened(external)
                                + "' is missing; put it where the project expects it"));
        List<String> notes = levels.size() == 1 || wanted != null
                ? List.of()
                : List.of("took the first of " + levels.size() + " levels, " + names.get(0)
                        + "; choose with --level from "
                        + BadInputException.shortened(String.join(", ", names.subList(1, names.size()))));
        return readLevel(project, entry.text("identifier"), level, notes, budget);
    }

    private static Level readLevel(Element project, String name, Element level, List<String> notes, Budget budget) {
        List<Level.Layer> layers = new ArrayList<>();
        List<Level.Thing> things = new ArrayList<>();
        List<String> pictures = new ArrayList<>();
        boolean hasIntGrid = level.children("layerInstances").stream()
                .anyMatch(layer -> IntStream.of(layer.integers("intGridCsv")).anyMatch(value -> value != 0));
        for (Element layer : level.children("layerInstances")) {
            Element definition = definition(project, "layers", "identifier", layer.text("__identifier"));
            Tags tags = new Tags(List.of(layer.text("__identifier")), "", "", "", Map.of())
                    .withFlag(
                            Tags.PARALLAX,
                            definition.vec("parallaxFactorX", "parallaxFactorY").length() > 0);
            Vec offset = layer.vec("__pxTotalOffsetX", "__pxTotalOffsetY");
            if (layer.text("__type").equals("IntGrid")) {
                layers.add(grid(
                        Level.Content.VALUES,
                        layer,
                        List.of(cells(layer, budget)),
                        value -> valueTags(definition, value).within(tags)));
            } else if (layer.integers("gridTiles").length > 0) {
                Map<Integer, List<String>> enums =
                        enumTags(definition(project, "tilesets", "uid", layer.text("__tilesetDefUid")));
                layers.add(grid(
                        Level.Content.TILES,
                        layer,
                        tiles(layer, budget),
                        cell -> tagged(cell - 1, enums.getOrDefault(cell - 1, List.of()))
                                .within(tags.withFlag(Tags.ART, hasIntGrid))));
            } else if (layer.integers("autoLayerTiles").length > 0) {
                pictures.add(tags.layer());
            }
            layer.children("entityInstances").forEach(entity -> things.add(thing(entity, tags, offset)));
        }
        double cell = layers.stream()
                .min(Comparator.comparing(Level.Layer::content)
                        .thenComparingDouble(layer -> layer.cell().x()))
                .map(layer -> layer.cell().x())
                .orElse(16.0);
        return new Level(
                name,
                Level.Form.LAYERS,
                new Bounds(0, 0, level.size("pxWid"), level.size("pxHei")),
                cell,
                layers,
                things,
                pictures,
                notes);
    }

    static List<String> levelNames(Element project) {
        return levelsOf(project).stream().map(level -> level.text("identifier")).toList();
    }

    private static List<Element> levelsOf(Element project) {
        return Stream.concat(Stream.of(project), project.children("worlds").stream())
                .flatMap(world -> world.children("levels").stream())
                .toList();
    }

    /** The project's layer or tileset whose key has this value. It is empty if there is none. */
    private static Element definition(Element project, String kind, String key, String value) {
        return project.children("defs").stream()
                .flatMap(definitions -> definitions.children(kind).stream())
                .filter(definition -> definition.text(key).equals(value))
                .findFirst()
                .orElseGet(() -> new Element(project.file, 1));
    }

    private static Level.Layer grid(
            Level.Content content, Element layer, List<Level.Chunk> chunks, IntFunction<Tags> meaning) {
        return Level.Layer.of(
                content,
                layer.vec("__pxTotalOffsetX", "__pxTotalOffsetY"),
                new Vec(1, 1).times(layer.size("__gridSize")),
                chunks,
                cell -> new Level.Tile(meaning.apply(cell), List.of()));
    }

    /** A cell holds its tile's id plus 1. Tiles that are stacked in one cell go into further chunks. */
    private static List<Level.Chunk> tiles(Element layer, Budget budget) {
        int width = layer.size("__cWid");
        int height = layer.size("__cHei");
        int[] placed = layer.integers("gridTiles");
        List<Level.Chunk> stack = new ArrayList<>();
        Map<Long, Integer> stacked = new HashMap<>();
        for (int tile = 0; tile < placed.length; tile += 3) {
            int column = Math.floorDiv(placed[tile], layer.size("__gridSize"));
            int row = Math.floorDiv(placed[tile + 1], layer.size("__gridSize"));
            if (column >= 0 && column < width && row >= 0 && row < height) {
                int depth = stacked.merge((long) row * width + column, 1, Integer::sum);
                if (depth > stack.size()) {
                    budget.spendCells((long) width * height, layer);
                    stack.add(new Level.Chunk(0, 0, width, new int[width * height]));
                }
                stack.get(depth - 1).cells()[row * width + column] = placed[tile + 2] + 1;
            }
        }
        return stack;
    }

    private static Level.Chunk cells(Element layer, Budget budget) {
        budget.spendCells((long) layer.size("__cWid") * layer.size("__cHei"), layer);
        int[] cells = layer.integers("intGridCsv");
        if (cells.length != layer.size("__cWid") * layer.size("__cHei")) {
            throw layer.refuse("intGridCsv has " + cells.length
                    + " cells, which does not match the layer's size; save the project again from a current LDtk");
        }
        return new Level.Chunk(0, 0, layer.size("__cWid"), cells);
    }

    /** An IntGrid value is tagged with its name, such as "ladder", and then with the name of its group. */
    private static Tags valueTags(Element layer, int value) {
        return tagged(
                value,
                layer.children("intGridValues").stream()
                        .filter(named -> named.text("value").equals(Integer.toString(value)))
                        .flatMap(named -> Stream.concat(
                                Stream.of(named),
                                layer.children("intGridValuesGroups").stream()
                                        .filter(group -> group.text("uid").equals(named.text("groupUid")))))
                        .map(named -> named.text("identifier"))
                        .filter(name -> !name.isEmpty())
                        .toList());
    }

    private static Map<Integer, List<String>> enumTags(Element tileset) {
        Map<Integer, List<String>> byTile = new HashMap<>();
        for (Element tag : tileset.children("enumTags")) {
            for (int id : tag.integers("tileIds")) {
                byTile.computeIfAbsent(id, first -> new ArrayList<>()).add(tag.text("enumValueId"));
            }
        }
        return byTile;
    }

    /** The first name is the cell's type, and the others are flags. */
    private static Tags tagged(int value, List<String> names) {
        return new Tags(
                List.of(),
                Integer.toString(value),
                "",
                names.isEmpty() ? "" : names.get(0),
                names.stream().skip(1).distinct().collect(Collectors.toMap(name -> name, name -> "true")));
    }

    private static Level.Thing thing(Element entity, Tags layer, Vec offset) {
        Vec size = entity.vec("width", "height");
        Vec pivot = entity.pair("__pivot");
        Outline frame = Outline.framed(
                Outline.Kind.RECTANGLE,
                entity.pair("px").plus(offset).minus(new Vec(pivot.x() * size.x(), pivot.y() * size.y())),
                size);
        Map<String, String> fields = new HashMap<>();
        entity.children("__tags").forEach(tag -> fields.put(tag.text(Markup.TEXT), "true"));
        // A field that is null, empty, a list or a reference is not a flag.
        entity.children("fieldInstances").stream()
                .filter(field -> !field.text("__value").isEmpty())
                .forEach(field -> fields.put(field.text("__identifier"), field.text("__value")));
        return new Level.Thing(
                "a " + entity.text("__identifier"),
                new Tags(List.of(), "", "", entity.text("__identifier"), fields).within(layer),
                frame.bounds(),
                List.of(frame));
    }
}
