package org.hantei.scene.yaml;

import java.util.Set;
import org.hantei.engine.Range;
import org.hantei.io.Node;

/** A scene file's version. A file that uses a later version's key must say so, or an older Hantei would blame the key. */
final class FormatVersion {
    static final int NEWEST = 2;

    /**
     * What version 2 added, one a line: a {@code key} anywhere, a {@code parent/key}, or a {@code key=value}. The parent
     * of a list's item is the list's key.
     */
    private static final Set<String> SINCE_2 = Set.of(
            "joints",
            "chain",
            "spin",
            "gravityScale",
            "damping",
            "spinDamping",
            "surfaceSpeed",
            "enemies/build",
            "hp",
            "life",
            "around",
            "do=patrol",
            "kinds",
            "respawn",
            "waves",
            "rules/start",
            "rules/end",
            "burst",
            "aim",
            "fan",
            "damage",
            "knockback",
            "death",
            "parameter",
            "metric=jointErrorMax");

    private FormatVersion() {}

    /** Comes before all other checks, because a newer file's unknown keys are not its real problem. */
    static void check(Node root) {
        Node version = root.find("version")
                .orElseThrow(() -> root.only(SceneReader.KEYS)
                        .refuse("the key 'version' is missing; start the file with 'version: " + NEWEST + "'"));
        int number = version.integer(new Range(1, Integer.MAX_VALUE));
        if (number > NEWEST) {
            throw version.refuse("this is a version " + version.text() + " scene, and this Hantei reads up to version "
                    + NEWEST + "; use a newer Hantei");
        }
        if (number == 1) {
            refuseLaterKeys(root);
        }
    }

    private static void refuseLaterKeys(Node node) {
        if (node.content() instanceof Node.Items list) {
            list.items().forEach(FormatVersion::refuseLaterKeys);
        } else if (node.content() instanceof Node.Entries map && !node.label().equals("causes")) {
            map.entries().forEach((key, value) -> {
                boolean laterValue = value.content() instanceof String text && SINCE_2.contains(key + "=" + text);
                if (laterValue || SINCE_2.contains(key) || SINCE_2.contains(node.label() + "/" + key)) {
                    throw value.refuse("'" + (laterValue ? value.text() : key)
                            + "' needs version 2 of the format; change the file's 'version: 1' to 'version: 2'");
                }
                refuseLaterKeys(value);
            });
        }
    }
}
