package org.hantei.scene.yaml;

import org.hantei.engine.Range;
import org.hantei.io.Node;

/** A scene file's version. Each version only adds keys, so one reader serves them all. */
final class FormatVersion {
    static final int NEWEST = 3;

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
    }
}
