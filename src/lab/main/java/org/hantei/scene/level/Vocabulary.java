package org.hantei.scene.level;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.hantei.scene.level.reader.Tags;

/** What level designers call things. A name is cut into words, so {@code mainPlayer} and {@code Player_1} both hold "player". */
enum Vocabulary {
    COLLISION("collisions?|colliders?|collidables?"),
    WALL("walls?|solids?|obstacles?|blocks?|blocked|blocking|impassable"),
    PLATFORM("platforms?|ledges?"),
    ONE_WAY("one ?way|jump ?(through|thru)|drop ?(through|thru)|semi ?solids?"),
    SLOPE("slopes?|ramps?"),
    /** Often drawn in a collision layer, though a body goes through it. */
    PASSABLE(
            "ladders?|water|lava|spikes?|vines?|ropes?|liquids?|hazards?|empty|none|air|sky|void|deco|decor|decorations?"),
    /** These words cancel the rest of a name, as in {@code non_solid} and {@code bg_wall}. */
    NOT_SOLID("no|non|not|nonsolid|back ?grounds?|bg"),
    SENSOR("triggers?|sensors?|hurt ?box(es)?"),
    /** Often given a shape, which is for touching and not for standing on. */
    PICKUP("coins?|gems?|pick ?ups?|items?|collect[ai]bles?|power ?ups?|keys?|loot|triggers?|sensors?|check ?points?"),
    SCENERY(
            "back ?grounds?|back|bg|sky|clouds?|parallax|deco|decor|decorations?|decals?|details?|shadows?|overlays?|no|non"),
    PLAYER("player|hero|gopher"),
    ENEMY("enemy|enemies|mobs?|monsters?"),
    SPAWN("start|spawn|spawner|(start|spawn) ?(point|pos|position)");

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");

    private final Pattern word;

    Vocabulary(String words) {
        word = Pattern.compile("\\b(" + words + ")\\b");
    }

    /** Whether one of the name's words is in this vocabulary. */
    boolean isIn(String name) {
        return !name.isEmpty() && word.matcher(wordsOf(name)).find();
    }

    /** Whether the name says this and nothing else, a number aside. */
    public boolean isAllOf(String name) {
        return word.matcher(wordsOf(name)).matches();
    }

    public boolean names(Tags tags) {
        return isIn(tags.name()) || isIn(tags.type());
    }

    /** By its name or type, its layers' names, or a flag among its properties. */
    public boolean describes(Tags tags) {
        return marks(tags) || tags.layers().stream().anyMatch(this::isIn);
    }

    /** By its name or type, or a flag among its properties. */
    boolean marks(Tags tags) {
        return names(tags) || tags.properties().entrySet().stream().anyMatch(this::isFlag);
    }

    boolean isFlag(Map.Entry<String, String> property) {
        return isIn(property.getKey()) && Tags.isSet(property.getValue());
    }

    static String wordsOf(String name) {
        return BETWEEN_WORDS.matcher(name).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
    }
}
