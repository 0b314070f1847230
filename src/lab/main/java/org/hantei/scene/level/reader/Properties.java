package org.hantei.scene.level.reader;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads Tiled's custom properties. The members of a class property count as properties of its owner. */
final class Properties {
    private Properties() {}

    static Map<String, String> of(Element owner) {
        Map<String, String> members = new HashMap<>();
        Map<String, String> own = new HashMap<>();
        for (Element holder : owner.children("properties")) {
            if (holder.has(Markup.TAG) || holder.has("name")) {
                for (Element property : holder.has(Markup.TAG) ? holder.children("property") : List.of(holder)) {
                    read(property, own, members);
                }
            } else {
                // Before Tiled 1.2, JSON kept them as one object.
                own.putAll(holder.texts());
            }
        }
        members.putAll(own);
        return members;
    }

    private static void read(Element property, Map<String, String> own, Map<String, String> members) {
        String name = property.text("name");
        String value = property.text("value").isEmpty() ? property.text(Markup.TEXT) : property.text("value");
        switch (property.text("type")) {
            case "class" -> {
                members.putAll(of(property));
                property.child("value").ifPresent(object -> addMembers(object, members));
            }
            // A reference to object 1 would read as a flag that is set.
            case "object", "list" -> {}
            case "", "string" -> own.put(name, value);
            default -> {
                // Only an empty string is a flag. An unset bool, number, colour or file is not.
                if (!value.isEmpty()) {
                    own.put(name, value);
                }
            }
        }
    }

    /** JSON holds a class's members as a plain object, which may hold further objects. */
    private static void addMembers(Element object, Map<String, String> members) {
        object.allChildren().forEach(nested -> addMembers(nested, members));
        members.putAll(object.texts());
    }
}
