package org.hantei.scene.level.reader;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;

/** Reads one level of an LDtk project: its IntGrid layers and its entities. */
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
        List<Level.Layer> layers = new ArrayList<>();
        List<Level.Thing> things = new ArrayList<>();
        for (Element layer : level.children("layerInstances")) {
            List<String> name = List.of(layer.text("__identifier"));
            Vec offset = layer.vec("__pxTotalOffsetX", "__pxTotalOffsetY");
            if (layer.text("__type").equals("IntGrid")) {
                Map<String, String> meanings = meanings(project, layer);
                budget.spendCells((long) layer.size("__cWid") * layer.size("__cHei"), layer);
                layers.add(Level.Layer.of(
                        offset,
                        new Vec(1, 1).times(layer.size("__gridSize")),
                        List.of(cells(layer)),
                        value -> new Level.Tile(
                                new Tags(
                                        name,
                                        Integer.toString(value),
                                        "",
                                        meanings.getOrDefault(Integer.toString(value), ""),
                                        Map.of()),
                                List.of())));
            }
            layer.children("entityInstances").forEach(entity -> things.add(thing(entity, name, offset)));
        }
        List<String> notes = levels.size() == 1 || wanted != null
                ? List.of()
                : List.of("took the first of " + levels.size() + " levels, " + names.get(0)
                        + "; choose with --level from "
                        + BadInputException.shortened(String.join(", ", names.subList(1, names.size()))));
        double cell =
                layers.stream().mapToDouble(layer -> layer.cell().x()).min().orElse(16);
        return new Level(
                entry.text("identifier"),
                Level.Form.LAYERS,
                new Bounds(0, 0, level.size("pxWid"), level.size("pxHei")),
                cell,
                layers,
                things,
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

    private static Level.Chunk cells(Element layer) {
        int[] cells = layer.integers("intGridCsv");
        if (cells.length != layer.size("__cWid") * layer.size("__cHei")) {
            throw layer.refuse("intGridCsv has " + cells.length
                    + " cells, which does not match the layer's size; save the project again from a current LDtk");
        }
        return new Level.Chunk(0, 0, layer.size("__cWid"), cells);
    }

    /** The names that the project gives to a layer's values, such as "ladder". */
    private static Map<String, String> meanings(Element project, Element layer) {
        return project.children("defs").stream()
                .flatMap(definitions -> definitions.children("layers").stream())
                .filter(definition -> definition.text("identifier").equals(layer.text("__identifier")))
                .flatMap(definition -> definition.children("intGridValues").stream())
                .collect(Collectors.toMap(
                        value -> value.text("value"), value -> value.text("identifier"), (first, second) -> first));
    }

    private static Level.Thing thing(Element entity, List<String> layer, Vec offset) {
        Vec size = entity.vec("width", "height");
        Vec pivot = entity.pair("__pivot");
        Outline frame = Outline.framed(
                Outline.Kind.RECTANGLE,
                entity.pair("px").plus(offset).minus(new Vec(pivot.x() * size.x(), pivot.y() * size.y())),
                size);
        Map<String, String> fields = new HashMap<>();
        entity.children("fieldInstances")
                .forEach(field -> fields.put(field.text("__identifier"), field.text("__value")));
        return new Level.Thing(
                "a " + entity.text("__identifier"),
                new Tags(layer, "", "", entity.text("__identifier"), fields),
                frame.bounds(),
                List.of(frame));
    }
}
