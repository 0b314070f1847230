package org.hantei.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.hantei.engine.Entrant;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Whatever a release offered is still offered. Each release has a listing in {@code src/app/test/resources/released},
 * which is never edited; to make the next, copy {@code target/surface.txt} there. A deliberate break is a line in
 * {@code breaks.txt} beside that folder, and the changelog must name it.
 */
class ReleasedSurfaceTest {
    private static final Set<String> RELEASED = new TreeSet<>();
    private static final Set<String> BREAKS = new TreeSet<>();
    private static final Set<String> OFFERED = new TreeSet<>();

    @BeforeAll
    static void list(@TempDir Path folder) throws IOException {
        try (Stream<Path> listings = Files.list(Path.of("src/app/test/resources/released"))) {
            for (Path listing : listings.toList()) {
                RELEASED.addAll(Files.readAllLines(listing));
            }
        }
        BREAKS.addAll(Files.readAllLines(Path.of("src/app/test/resources/breaks.txt")));
        Stream.of(
                        JavaSurface.lines(),
                        CommandSurface.flags(),
                        CommandSurface.settings(),
                        CommandSurface.scenes(),
                        CommandSurface.fields(folder))
                .forEach(lines -> lines.forEach(OFFERED::add));
        Files.write(Files.createDirectories(Path.of("target")).resolve("surface.txt"), OFFERED);
    }

    @Test
    void nothingReleasedHasGoneOrChanged() {
        assertThat(RELEASED.stream()
                        .filter(line -> !line.startsWith(JavaSurface.MUST_IMPLEMENT)
                                && !line.startsWith(CommandSurface.SETTING))
                        .filter(line -> !OFFERED.contains(line)
                                && !OFFERED.contains(line.replaceFirst("^((call|new|field).*) protected$", "$1"))))
                .isSubsetOf(BREAKS);
    }

    @Test
    void aReleasedTypeAsksNothingNewOfItsSubclasses() {
        assertThat(OFFERED.stream()
                        .filter(line -> line.startsWith(JavaSurface.MUST_IMPLEMENT) && !RELEASED.contains(line))
                        .filter(line -> RELEASED.contains(line.replaceFirst("\\S+ (.*)\\.\\w+\\(.*", "extend $1"))))
                .isSubsetOf(BREAKS);
    }

    @Test
    void theChangelogNamesEveryBreak() throws IOException {
        assertThat(Files.readString(Path.of("CHANGELOG.md")))
                .contains(BREAKS.stream()
                        .map(line -> line.replaceFirst("^.*?(\\w+)\\(.*", "$1"))
                        .toList());
    }

    @Test
    void everyReleasedSettingIsStillTaken() {
        assertThat(RELEASED.stream().filter(line -> line.startsWith(CommandSurface.SETTING)))
                .isNotEmpty()
                .allSatisfy(line -> assertThatCode(() -> Entrant.parse(line.substring(CommandSurface.SETTING.length())))
                        .doesNotThrowAnyException());
    }
}
