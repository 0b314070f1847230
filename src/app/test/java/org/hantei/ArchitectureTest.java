package org.hantei;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds the code to the table in docs/architecture.md, which is the one source of what may use what. */
class ArchitectureTest {
    private static final String ROOT = "org.hantei";
    private static final Pattern ROW = Pattern.compile("(?m)^\\| `([\\w.]+)` \\|[^|]*\\|([^|]*)\\|([^|]*)\\|$");

    /** {@code mayUse} passes on to whoever may use this package, and {@code libraries} does not. */
    private record Row(List<String> mayUse, List<String> libraries) {}

    private static final Map<String, Row> TABLE = new HashMap<>();
    private static List<JavaClass> classes;

    @BeforeAll
    static void read() throws IOException {
        ROW.matcher(Files.readString(Path.of("docs/architecture.md")))
                .results()
                .forEach(row -> TABLE.put(row.group(1), new Row(quoted(row.group(2)), quoted(row.group(3)))));
        classes = new ClassFileImporter()
                .importUrl(Hantei.class.getProtectionDomain().getCodeSource().getLocation()).stream()
                        .filter(type -> !type.getName().contains("jmh_generated"))
                        .toList();
    }

    @Test
    void theTableHasEveryPackageAndNoOther() {
        assertThat(classes.stream().map(ArchitectureTest::rowOf).distinct())
                .containsExactlyInAnyOrderElementsOf(TABLE.keySet());
    }

    @Test
    void everyPackageUsesOnlyWhatItMay() {
        assertThat(classes.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> !allowed(
                                rowOf(use.getOriginClass()),
                                use.getTargetClass().getBaseComponentType()))
                        .map(Dependency::getDescription))
                .isEmpty();
    }

    @Test
    void everyLibraryInTheTableIsUsed() {
        List<String> unused = new ArrayList<>();
        TABLE.forEach((user, row) -> row.libraries().stream()
                .filter(library -> classes.stream()
                        .filter(type -> rowOf(type).equals(user))
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .noneMatch(use -> use.getTargetClass().getPackageName().startsWith(library)))
                .forEach(library -> unused.add(user + ": " + library)));
        assertThat(unused).isEmpty();
    }

    @Test
    void noTwoPackagesUseEachOther() {
        Set<List<String>> uses = classes.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .map(use -> List.of(
                        use.getOriginClass().getPackageName(),
                        use.getTargetClass().getPackageName()))
                .collect(Collectors.toSet());
        assertThat(uses.stream()
                        .filter(use ->
                                use.get(0).compareTo(use.get(1)) < 0 && uses.contains(List.of(use.get(1), use.get(0)))))
                .isEmpty();
    }

    private static boolean allowed(String user, JavaClass used) {
        String name = used.getPackageName();
        if (name.startsWith(ROOT)) {
            return mayUse(user, rowOf(used));
        }
        return used.isPrimitive()
                || Stream.concat(
                                Stream.of("java.", "javax.", "com.sun.", "org.jspecify"),
                                TABLE.get(user).libraries.stream())
                        .anyMatch(name::startsWith);
    }

    private static boolean mayUse(String user, String used) {
        return user.equals(used) || TABLE.get(user).mayUse.stream().anyMatch(entry -> mayUse(entry, used));
    }

    /** A package with no row of its own is part of the nearest one above it that has. */
    private static String rowOf(JavaClass type) {
        String name = type.getPackageName().replace(ROOT + ".", "");
        while (!TABLE.containsKey(name) && name.contains(".")) {
            name = name.substring(0, name.lastIndexOf('.'));
        }
        return name;
    }

    private static List<String> quoted(String cell) {
        return Pattern.compile("`(.*?)`")
                .matcher(cell)
                .results()
                .map(word -> word.group(1))
                .toList();
    }
}
