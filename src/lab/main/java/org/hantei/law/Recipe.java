package org.hantei.law;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * All that decides one generated scene. Shrinking changes the recipe and never the scene, so that every smaller scene
 * is still one that the law applies to.
 *
 * @param number which of the law's scenes it is, from 0
 * @param pinned values that replace the seed's, by name
 * @param dropped the names of bodies that are left out
 */
record Recipe(Law law, long seed, int number, Map<String, Double> pinned, Set<String> dropped) {
    Recipe(Law law, long seed, int number) {
        this(law, seed, number, Map.of(), Set.of());
    }

    Recipe pinning(String name, double value) {
        Map<String, Double> changed = new HashMap<>(pinned);
        changed.put(name, value);
        return new Recipe(law, seed, number, changed, dropped);
    }

    Recipe dropping(List<String> names) {
        Set<String> changed = new HashSet<>(dropped);
        changed.addAll(names);
        return new Recipe(law, seed, number, pinned, changed);
    }
}
