package org.hantei.scene.level.reader;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;

/** Reads a Tiled map, in XML or JSON. Hidden layers count, because collision layers are often hidden. Text does not. */
final class TiledReader {
    private static final Vec NO_PARALLAX = new Vec(1, 1);

    private final Markup markup;
    private final Budget budget;
    private final Vec cell;
    private final Tilesets tilesets;
    private final List<Level.Layer> layers = new ArrayList<>();
    private final List<Level.Thing> things = new ArrayList<>();
    private final List<String> pictures = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    private TiledReader(Element map, Markup markup, Budget budget) {
        this.markup = markup;
        this.budget = budget;
        cell = new Vec(map.size("tilewidth"), map.size("tileheight"));
        tilesets = new Tilesets(map, markup, notes::add);
    }

    static Level read(String name, Element map, Markup markup, Budget budget) {
        String orientation = map.text("orientation");
        if (!orientation.equals("orthogonal")) {
            throw map.refuse(
                    orientation.isEmpty()
                            ? "this is not a Tiled map, an LDtk project or an Ogmo 3 level; give the map itself, not a tileset, a template or one file of an LDtk project"
                            : "this map is " + BadInputException.shortened(orientation)
                                    + ", and only orthogonal maps can be imported; draw its collision in an orthogonal one");
        }
        TiledReader reader = new TiledReader(map, markup, budget);
        reader.readLayers(map, Tags.NONE, Vec.ZERO, NO_PARALLAX);
        Bounds extent =
                new Bounds(0, 0, map.number("width", 1) * reader.cell.x(), map.number("height", 1) * reader.cell.y());
        if (map.text("infinite").matches("1|true")) {
            extent = Stream.concat(
                            reader.layers.stream().flatMap(TiledReader::chunkBounds),
                            reader.things.stream().map(Level.Thing::bounds))
                    .reduce(Bounds::union)
                    .orElse(extent);
        }
        return new Level(
                name,
                Level.Form.LAYERS,
                extent,
                Math.min(reader.cell.x(), reader.cell.y()),
                reader.layers,
                reader.things,
                reader.pictures,
                reader.notes);
    }

    private static Stream<Bounds> chunkBounds(Level.Layer layer) {
        return layer.chunks().stream()
                .map(chunk -> Bounds.around(List.of(
                        layer.corner(chunk.column(), chunk.row()),
                        layer.corner(
                                chunk.column() + chunk.width(), chunk.row() + chunk.cells().length / chunk.width()))));
    }

    /** A group's offset is added to its layers', and its parallax factor is multiplied with theirs. */
    private void readLayers(Element parent, Tags outer, Vec outerOffset, Vec outerParallax) {
        for (Element layer : parent.children("layers", "layer", "objectgroup", "imagelayer", "group")) {
            Vec parallax = new Vec(
                    outerParallax.x() * layer.number("parallaxx", 1), outerParallax.y() * layer.number("parallaxy", 1));
            Tags own = new Tags(List.of(layer.text("name")), "", "", layer.text("class"), Properties.of(layer))
                    .within(outer);
            Tags tags = own.withFlag(Tags.PARALLAX, parallax.minus(NO_PARALLAX).length() > 1e-6);
            Vec offset = outerOffset.plus(layer.vec("offsetx", "offsety"));
            switch (layer.text(layer.has(Markup.TAG) ? Markup.TAG : "type")) {
                case "group" -> readLayers(layer, own, offset, parallax);
                case "imagelayer" -> pictures.add(tags.layer());
                case "objectgroup" -> {
                    List<Element> objects = layer.children("objects", "object");
                    objects.stream()
                            .filter(object -> !object.has("text"))
                            .forEach(object -> things.add(thing(object, tags, offset)));
                    if (!objects.isEmpty() && objects.stream().allMatch(object -> object.has("text"))) {
                        pictures.add(tags.layer());
                    }
                }
                case "layer", "tilelayer" ->
                    layers.add(Level.Layer.of(Level.Content.TILES, offset, cell, chunks(layer), gid -> {
                        Level.Tile tile = tilesets.inCell(gid, cell);
                        return new Level.Tile(tile.tags().within(tags), tile.shapes());
                    }));
                default -> {}
            }
        }
    }

    private List<Level.Chunk> chunks(Element layer) {
        Element format = layer.child("data").orElse(layer);
        List<Element> chunks = format.children("chunks", "chunk");
        if (chunks.isEmpty()) {
            boolean emptyAndInfinite = format.text(Markup.TEXT).isBlank()
                    && format.integers(Markup.CELLS).length == 0
                    && (format.has(Markup.TAG) || !format.has("data"));
            return emptyAndInfinite ? List.of() : List.of(chunk(format, format, layer, Vec.ZERO));
        }
        return chunks.stream()
                .map(chunk -> chunk(format, chunk, chunk, chunk.vec("x", "y")))
                .toList();
    }

    private Level.Chunk chunk(Element format, Element holder, Element sized, Vec at) {
        budget.spendCells((long) sized.size("width") * sized.size("height"), sized);
        if (at.length() > Budget.MOST_CELLS) {
            throw sized.refuse(
                    "this chunk is more than " + Budget.MOST_CELLS + " cells from the origin; move it nearer");
        }
        return new Level.Chunk(
                (int) at.x(),
                (int) at.y(),
                sized.size("width"),
                TileData.decode(format, holder, sized.size("width") * sized.size("height")));
    }

    /** A template's own {@code template} is not followed, as in Tiled, so references cannot form a loop. */
    private Level.Thing thing(Element instance, Tags layer, Vec offset) {
        Element object = instance;
        Tilesets sets = tilesets;
        Tags inherited = layer;
        if (instance.has("template")) {
            String missing = "the template '" + BadInputException.shortened(instance.text("template"))
                    + "' is missing or holds no object; put it where the map expects it";
            Element template =
                    markup.follow(instance, instance.text("template")).orElseThrow(() -> instance.refuse(missing));
            Element base = template.child("object").orElseThrow(() -> instance.refuse(missing));
            object = instance.over(base);
            sets = instance.has("gid") ? tilesets : new Tilesets(template, markup, notes::add);
            inherited = tagsOf(base).within(layer);
        }
        Tags tags = tagsOf(object).within(inherited);
        List<Outline> shapes = List.of(outlineOf(object));
        Outline frame = shapes.get(0);
        if (object.has("gid")) {
            int gid = (int) (long) object.number("gid", 0);
            UnaryOperator<Vec> place = placing(object);
            Level.Tile tile = sets.asObject(gid, object.vec("width", "height"));
            frame = sets.frameOf(gid, object.vec("width", "height")).moved(place);
            shapes = tile.shapes().isEmpty()
                    ? List.of(frame)
                    : tile.shapes().stream().map(shape -> shape.moved(place)).toList();
            tags = tags.within(
                    new Tags(List.of(), "", "", tile.tags().type(), tile.tags().properties()));
        }
        return new Level.Thing(
                "object " + object.text("id"),
                tags,
                frame.moved(offset::plus).bounds(),
                shapes.stream().map(shape -> shape.moved(offset::plus)).toList());
    }

    private static UnaryOperator<Vec> placing(Element object) {
        Vec at = object.vec("x", "y");
        double angle = Math.toRadians(object.number("rotation", 0));
        return point -> point.rotated(angle).plus(at);
    }

    static Outline outlineOf(Element object) {
        for (Outline.Kind kind : List.of(Outline.Kind.POLYGON, Outline.Kind.POLYLINE)) {
            List<Vec> points = object.children(kind.name().toLowerCase(Locale.ROOT)).stream()
                    .flatMap(TiledReader::pointsOf)
                    .toList();
            if (!points.isEmpty()) {
                return new Outline(kind, points).moved(placing(object));
            }
        }
        Outline.Kind kind = object.has("ellipse")
                ? Outline.Kind.ELLIPSE
                : object.has("capsule") ? Outline.Kind.CAPSULE : Outline.Kind.RECTANGLE;
        return Outline.framed(kind, Vec.ZERO, object.vec("width", "height")).moved(placing(object));
    }

    /** JSON lists one object for each point, and XML all of them in one attribute. */
    private static Stream<Vec> pointsOf(Element holder) {
        if (!holder.has(Markup.TAG)) {
            return Stream.of(holder.vec("x", "y"));
        }
        return Pattern.compile("\\s+")
                .splitAsStream(holder.text("points").strip())
                .filter(point -> !point.isEmpty())
                .limit(Outline.MOST_POINTS + 1)
                .map(point -> {
                    String[] parts = point.split(",", 2);
                    return new Vec(
                            holder.number("a point's x", parts[0]),
                            holder.number("a point's y", parts.length > 1 ? parts[1] : ""));
                });
    }

    static Tags tagsOf(Element element) {
        return new Tags(
                List.of(),
                "",
                element.text("name"),
                element.text(element.text("type").isEmpty() ? "class" : "type"),
                Properties.of(element));
    }
}
