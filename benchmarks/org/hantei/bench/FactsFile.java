package org.hantei.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.hantei.report.AtomicFiles;
import org.hantei.report.Facts;
import org.hantei.report.Json;

/** How a JMH fork tells its parent what a time bought. JMH itself carries only scores. */
final class FactsFile {
    static final String PROPERTY = "hantei.facts";

    private FactsFile() {}

    /** The facts are the same in every fork, so only the first works them out. */
    static void writeOnce(Supplier<Facts> facts) {
        String file = System.getProperty(PROPERTY);
        if (file != null && !Files.exists(Path.of(file))) {
            AtomicFiles.write(Path.of(file), Json.write(facts.get()));
        }
    }

    static Facts read(Path file) {
        return Json.MAPPER.readValue(file, Facts.class);
    }
}
