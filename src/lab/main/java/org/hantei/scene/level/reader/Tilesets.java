package org.hantei.scene.level.reader;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;

/** What a Tiled tile's global number means: its tileset, its properties, and its collision shapes once flipped. */
final class Tilesets {
    private static final int FLIPPED_ACROSS = 0x80000000;
    private static final int FLIPPED_DOWN = 0x40000000;
    private static final int FLIPPED_DIAGONALLY = 0x20000000;
    private static final int NUMBER = 0x0FFFFFFF;

    private record Tileset(Element definition, Map<Integer, Element> tiles) {}

    /** One tile, with the size of its picture. */
    private record Found(Element tileset, Vec size, Vec offset, Level.Tile tile) {
        /** A tileset that is missing gives no size. */
        Vec sizeOr(Vec fallback) {
            return size.x() > 0 && size.y() > 0 ? size : fallback;
        }
    }

    private final NavigableMap<Integer, Tileset> byFirstNumber = new TreeMap<>();
    private final Element nothing;

    Tilesets(Element owner, Markup markup, Consumer<String> notes) {
        nothing = new Element(owner.file, 1);
        for (Element entry : owner.children("tilesets", "tileset")) {
            Optional<Element> found =
                    entry.has("source") ? markup.follow(entry, entry.text("source")) : Optional.of(entry);
            if (found.isEmpty()) {
                notes.accept("the tileset '" + entry.text("source")
                        + "' is missing, so its tiles have no properties and fill their cells");
            }
            Map<Integer, Element> tiles = new HashMap<>();
            found.orElse(nothing)
                    .children("tiles", "tile")
                    .forEach(tile -> tiles.put((int) tile.number("id", -1), tile));
            byFirstNumber.put((int) entry.number("firstgid", 1), new Tileset(found.orElse(nothing), tiles));
        }
    }

    /** In a layer, a picture stands on the bottom left corner of its cell, whatever its size. */
    Level.Tile inCell(int gid, Vec cell) {
        Found found = find(gid);
        Vec size = found.sizeOr(cell);
        Vec turned = (gid & FLIPPED_DIAGONALLY) == 0 ? size : new Vec(size.y(), size.x());
        Vec room = found.tileset().text("tilerendersize").equals("grid") ? cell : turned;
        Bounds drawn = drawnIn(found, turned, new Vec(0, cell.y() - room.y()), room);
        return fitted(gid, found.tile(), size, drawn);
    }

    /** As an object, a picture is scaled to the object's size. Shapes are relative to the object's position. */
    Level.Tile asObject(int gid, Vec given) {
        Found found = find(gid);
        return fitted(
                gid, found.tile(), found.sizeOr(given), frameOf(gid, given).bounds());
    }

    /** Where its picture is drawn. A tile object hangs from its bottom left corner, unless its tileset says otherwise. */
    Outline frameOf(int gid, Vec given) {
        Found found = find(gid);
        Vec room = given.length() == 0 ? found.size() : given;
        String alignment = found.tileset().text("objectalignment").replaceFirst("^(unspecified)?$", "bottomleft");
        double across = alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5;
        double down = alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5;
        Bounds drawn = drawnIn(found, found.sizeOr(room), new Vec(0 - across * room.x(), 0 - down * room.y()), room);
        return Outline.framed(
                Outline.Kind.RECTANGLE, new Vec(drawn.minX(), drawn.minY()), new Vec(drawn.width(), drawn.height()));
    }

    /** A picture is stretched to its room, or centred there at its own proportions. Its offset is scaled with it. */
    private static Bounds drawnIn(Found found, Vec size, Vec corner, Vec room) {
        Vec scale = size.x() > 0 && size.y() > 0 ? new Vec(room.x() / size.x(), room.y() / size.y()) : new Vec(1, 1);
        Vec drawn = room;
        if (found.tileset().text("fillmode").equals("preserve-aspect-fit")) {
            scale = new Vec(1, 1).times(Math.min(scale.x(), scale.y()));
            drawn = size.times(scale.x());
        }
        Vec topLeft = corner.plus(room.minus(drawn).times(0.5))
                .plus(new Vec(found.offset().x() * scale.x(), found.offset().y() * scale.y()));
        return new Bounds(topLeft.x(), topLeft.y(), topLeft.x() + drawn.x(), topLeft.y() + drawn.y());
    }

    /** Tiled flips diagonally first, then across, then down. */
    private static Level.Tile fitted(int gid, Level.Tile tile, Vec size, Bounds drawn) {
        return new Level.Tile(
                tile.tags(),
                tile.shapes().stream()
                        .map(shape -> shape.moved(point -> {
                            boolean diagonal = (gid & FLIPPED_DIAGONALLY) != 0;
                            double x = diagonal ? point.y() / size.y() : point.x() / size.x();
                            double y = diagonal ? point.x() / size.x() : point.y() / size.y();
                            return new Vec(drawn.minX(), drawn.minY())
                                    .plus(new Vec(
                                            ((gid & FLIPPED_ACROSS) == 0 ? x : 1 - x) * drawn.width(),
                                            ((gid & FLIPPED_DOWN) == 0 ? y : 1 - y) * drawn.height()));
                        }))
                        .toList());
    }

    private Found find(int gid) {
        int number = gid & NUMBER;
        Map.Entry<Integer, Tileset> entry = byFirstNumber.floorEntry(number);
        Element set = entry == null ? nothing : entry.getValue().definition();
        Element tile =
                entry == null ? nothing : entry.getValue().tiles().getOrDefault(number - entry.getKey(), nothing);
        Vec size = Stream.of(
                        tile.vec("width", "height"),
                        tile.child("image").orElse(nothing).vec("width", "height"),
                        tile.vec("imagewidth", "imageheight"))
                .filter(candidate -> candidate.length() > 0)
                .findFirst()
                .orElse(set.vec("tilewidth", "tileheight"));
        List<Outline> shapes = tile.child("objectgroup").orElse(nothing).children("objects", "object").stream()
                .map(Tilesets::shapeOf)
                // A point marks a place on the tile, such as a muzzle, and is no collision shape.
                .filter(shape -> shape.bounds().width() + shape.bounds().height() > 0)
                .toList();
        // What is said of every shape is said of the tile.
        Tags own = TiledReader.tagsOf(tile)
                .within(shapes.stream()
                        .map(Outline::tags)
                        .reduce(Tags::sharedWith)
                        .orElse(Tags.NONE))
                .withFlag(Tags.HAS_SHAPES, !shapes.isEmpty());
        return new Found(
                set,
                size,
                set.child("tileoffset").orElse(nothing).vec("x", "y"),
                new Level.Tile(
                        new Tags(List.of(), Integer.toString(number), "", own.type(), own.properties()), shapes));
    }

    private static Outline shapeOf(Element object) {
        Outline outline = TiledReader.outlineOf(object);
        return new Outline(outline.kind(), outline.points(), TiledReader.tagsOf(object));
    }
}
