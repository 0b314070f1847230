package org.hantei.scene;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The built-in scenes and trials, by subject. */
public final class Subjects {
    private static final List<Map.Entry<String, String>> LISTED = List.of(
            Map.entry("Crowds", "arena open-field crowd crowd-round horde dungeon mixed-sizes"),
            Map.entry("Small games", "survivors platformer flappy shooter handful"),
            Map.entry("Heaps and stacks", "resting ball-pit pyramid tumbler"),
            Map.entry("Walking and jumping", "tile-seam exact-gap one-way-platform corner-rest moving-platform"),
            Map.entry(
                    "Speed and distance", "thin-wall head-on knock-on speed-cap tripwire far-from-origin slow-bounce"),
            Map.entry("Weight and pressure", "crate-stack heavy-on-light queue sandwich mob crush spawn-pile"),
            Map.entry(
                    "Turning, slopes and friction",
                    "toppling-box ramp rolling-ball friction-ramp conveyor dominoes arch"),
            Map.entry(
                    "A player: dynamic body or character mover",
                    "slope-body slope-mover steps-body steps-mover lift-body lift-mover seams-mover"),
            Map.entry("Joints", "bridge ragdolls pendulum see-saw motor-limit ball-and-chain"));
    private static final String OTHER = "Others";

    private Subjects() {}

    public static String of(String name) {
        return of(List.of(name)).keySet().iterator().next();
    }

    /** Every one of the names, in order, under its subject. */
    public static Map<String, List<String>> of(List<String> names) {
        Map<String, List<String>> grouped = new LinkedHashMap<>();
        List<String> left = new ArrayList<>(names);
        for (Map.Entry<String, String> subject : LISTED) {
            grouped.put(
                    subject.getKey(),
                    Stream.of(subject.getValue().split(" ", -1))
                            .filter(names::contains)
                            .toList());
        }
        grouped.values().forEach(left::removeAll);
        grouped.put(OTHER, List.copyOf(left));
        grouped.values().removeIf(List::isEmpty);
        return grouped;
    }
}
