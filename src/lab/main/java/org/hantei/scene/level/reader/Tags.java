package org.hantei.scene.level.reader;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What selectors can ask of a cell or an object.
 *
 * @param layers its layer, and the groups around that
 * @param value a cell's number, character or word; empty for an object
 */
public record Tags(List<String> layers, String value, String name, String type, Map<String, String> properties) {
    /** The property that a tile has if its tileset gives it collision shapes. */
    public static final String HAS_SHAPES = "collisionShapes";

    /** The property of everything in a layer that scrolls at another speed than the level. */
    public static final String PARALLAX = "parallaxLayer";

    /** The property of an LDtk Tiles layer beside an IntGrid, which usually only draws what the IntGrid describes. */
    public static final String ART = "artLayer";

    public static final Tags NONE = new Tags(List.of(), "", "", "", Map.of());

    /** A layer with no name gets one, so that it can be selected. */
    public Tags {
        layers = layers.stream()
                .map(layer -> layer.isEmpty() ? "unnamed" : layer)
                .toList();
    }

    /** These, inside a layer or a group, whose properties they inherit. */
    public Tags within(Tags outer) {
        Map<String, String> merged = new HashMap<>(outer.properties);
        merged.putAll(properties);
        return new Tags(
                Stream.concat(layers.stream(), outer.layers.stream()).toList(),
                value,
                name.isEmpty() ? outer.name : name,
                type.isEmpty() ? outer.type : type,
                merged);
    }

    /** These, with the flag added if it is to be set. */
    Tags withFlag(String flag, boolean set) {
        return set ? within(new Tags(List.of(), "", "", "", Map.of(flag, "true"))) : this;
    }

    /** The type and the properties that these and the others have in common. */
    Tags sharedWith(Tags other) {
        Map<String, String> shared = new HashMap<>(properties);
        shared.entrySet().retainAll(other.properties.entrySet());
        return new Tags(List.of(), "", "", type.equals(other.type) ? type : "", shared);
    }

    public boolean isParallax() {
        return properties.containsKey(PARALLAX);
    }

    /** Its own layer's name; nothing in a text grid. */
    public String layer() {
        return layers.isEmpty() ? "" : layers.get(0);
    }

    /** Editors write a flag as true, as 1, or as a property with no value. */
    public static boolean isSet(String value) {
        return List.of("", "true", "1", "yes").contains(value.toLowerCase(Locale.ROOT));
    }
}
