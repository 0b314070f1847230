package org.hantei.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Each engine's colour, the same in charts and window. They are Okabe and Ito's, which colour-blind readers can tell apart. */
public final class Palette {
    private static final Map<String, String> ENGINES = Map.of(
            "aabb", "#0072b2", "jbox2d", "#e69f00", "dyn4j", "#009e73", "box2d", "#cc79a7", "box2d3-native", "#7a68b5");
    private static final List<String> SPARE = List.of("#d55e00", "#56b4e9", "#7a68b5", "#8c8c8c", "#b5a800");

    private Palette() {}

    /** A plug-in's colour follows from its id, so it too is the same everywhere. */
    public static String ofEngine(String id) {
        return ENGINES.getOrDefault(id, SPARE.get(Math.floorMod(id.hashCode(), 3)));
    }

    /** A library's broadphase has the library's colour, and our default has ours. */
    public static String ofBroadphase(String name) {
        return switch (name) {
            case "naive" -> "#3a3f4a";
            case "grid" -> ofEngine("aabb");
            case "sap" -> SPARE.get(1);
            case "quadtree" -> SPARE.get(0);
            case "tree" -> SPARE.get(2);
            default -> ofEngine(name.split(" ", 2)[0]);
        };
    }

    /** Colours for engines shown together. One that appears again takes a spare colour. */
    public static List<String> distinct(List<String> ids) {
        List<String> colours = new ArrayList<>();
        for (String id : ids) {
            colours.add(Stream.concat(Stream.of(ofEngine(id)), SPARE.stream())
                    .filter(colour -> !colours.contains(colour))
                    .findFirst()
                    .orElse(ofEngine(id)));
        }
        return colours;
    }
}
