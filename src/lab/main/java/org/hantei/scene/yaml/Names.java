package org.hantei.scene.yaml;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hantei.engine.BadInputException;
import org.hantei.engine.BodyDef;
import org.hantei.engine.ShapeDef;
import org.hantei.io.Node;

/** The body and layer names of one file. A name may be used before it is declared, so uses are checked at the end. */
final class Names {
    private static final int MOST_LAYERS = Integer.bitCount(BodyDef.ALL_LAYERS);
    private static final Pattern COPY = Pattern.compile("(.*)\\.(0|[1-9]\\d{0,8})", Pattern.DOTALL);

    /** How many numbered copies each name has. */
    private final Map<String, Integer> bodies = new LinkedHashMap<>();

    private final Set<String> groups = new HashSet<>();
    private final List<Node> bodyUses = new ArrayList<>();
    private final List<String> layerBits = new ArrayList<>(List.of("default"));
    private final Set<String> layersInUse = new LinkedHashSet<>(layerBits);
    private final Map<String, Integer> collisionGroups = new HashMap<>();
    private final List<Node> maskUses = new ArrayList<>();

    void declareBody(Node place, String name, int copies) {
        if (bodies.putIfAbsent(name, copies) != null) {
            throw place.refuse("two bodies are named '" + BadInputException.shortened(name) + "'; rename one");
        }
    }

    String declareGroup(Node name) {
        groups.add(name.text());
        return name.text();
    }

    String useBody(Node name) {
        bodyUses.add(name);
        return name.text();
    }

    int layers(Node names) {
        names.oneOrMany().forEach(name -> layersInUse.add(name.text()));
        return bits(names);
    }

    int mask(Node names) {
        maskUses.addAll(names.oneOrMany());
        return bits(names);
    }

    int collisionGroup(Node name) {
        int group = collisionGroups.computeIfAbsent(name.text(), unseen -> collisionGroups.size() + 1);
        if (group > ShapeDef.COLLISION_GROUP.max()) {
            throw name.refuse("there are more than " + (group - 1) + " collision groups; merge some");
        }
        return group;
    }

    private int bits(Node names) {
        int bits = 0;
        for (Node name : names.oneOrMany()) {
            if (!layerBits.contains(name.text())) {
                layerBits.add(name.text());
            }
            if (layerBits.size() > MOST_LAYERS) {
                throw name.refuse("there are more than " + MOST_LAYERS + " layers, 'default' included; merge some");
            }
            bits |= 1 << layerBits.indexOf(name.text());
        }
        return bits;
    }

    void checkUses() {
        for (Node use : bodyUses) {
            Matcher copy = COPY.matcher(use.text());
            int copies = copy.matches() ? bodies.getOrDefault(copy.group(1), 0) : 0;
            if (groups.contains(use.text())
                    || bodies.containsKey(use.text())
                    || (copies > 0 && Integer.parseInt(copy.group(2)) < copies)) {
                continue;
            }
            Collection<String> known = copies > 0 ? List.of(copy.group(1) + "." + (copies - 1)) : bodies.keySet();
            throw use.refuse(String.valueOf(
                    BadInputException.unknown("body", use.text(), known).getMessage()));
        }
        for (Node use : maskUses) {
            if (!layersInUse.contains(use.text())) {
                throw use.refuse(String.valueOf(BadInputException.unknown("layer", use.text(), layersInUse)
                        .getMessage()));
            }
        }
    }
}
