package org.hantei;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the table in docs/architecture.md. A package may also use whatever its entries may use. */
class ArchitectureTest {
    private static final Map<String, String> MAY_USE = Map.ofEntries(
            Map.entry("geometry", ""),
            Map.entry("broadphase", ""),
            Map.entry("engine", "geometry"),
            Map.entry("engine.aabb", "engine broadphase"),
            Map.entry("engine.jbox2d", "engine org.jbox2d"),
            Map.entry("engine.dyn4j", "engine org.dyn4j"),
            Map.entry("engine.box2d", "engine com.badlogic"),
            Map.entry("scene", "engine"),
            Map.entry("scene.level", "scene"),
            Map.entry("sim", "scene"),
            Map.entry("referee", "sim broadphase"),
            Map.entry("draw", "referee"),
            Map.entry("experiment", "referee"),
            Map.entry("hantei", "experiment scene.level"),
            Map.entry("lesson", "experiment draw"),
            Map.entry("report", "lesson scene.level"),
            Map.entry("ui", "report javafx"),
            Map.entry("bench", "report engine.jbox2d org.dyn4j com.badlogic org.openjdk.jmh"),
            Map.entry("cli", "ui bench picocli"));
    private static final List<String> FENCED =
            List.of("org.jbox2d", "org.dyn4j", "com.badlogic", "javafx", "org.openjdk.jmh", "picocli");

    @Test
    void everyPackageUsesOnlyWhatItMay() {
        List<JavaClass> classes = new ClassFileImporter()
                .importUrl(Hantei.class.getProtectionDomain().getCodeSource().getLocation()).stream()
                        .filter(type -> !type.getName().contains("jmh_generated"))
                        .toList();
        assertThat(classes.stream().map(ArchitectureTest::partOf).distinct())
                .containsExactlyInAnyOrderElementsOf(MAY_USE.keySet());
        assertThat(classes.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> !mayUse(
                                partOf(use.getOriginClass()),
                                partOf(use.getTargetClass().getBaseComponentType())))
                        .map(use -> use.getDescription()))
                .isEmpty();
    }

    private static boolean mayUse(String user, String used) {
        if (user.equals("cli") && FENCED.contains(used)) {
            return used.equals("picocli");
        }
        return used.isEmpty()
                || user.equals(used)
                || Stream.of(MAY_USE.getOrDefault(user, "").split(" "))
                        .anyMatch(entry -> !entry.isEmpty() && mayUse(entry, used));
    }

    /** Empty for a library that anyone may use. */
    private static String partOf(JavaClass type) {
        String name = type.getPackageName();
        return name.startsWith("org.hantei")
                ? name.replaceFirst("^org\\.(hantei\\.)?", "")
                : FENCED.stream().filter(name::startsWith).findFirst().orElse("");
    }
}
