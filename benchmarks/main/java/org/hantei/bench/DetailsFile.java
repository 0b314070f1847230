package org.hantei.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.hantei.io.AtomicFiles;
import org.hantei.io.Json;
import org.hantei.results.MeasurementDetails;

/** How a JMH fork tells its parent what a time bought. JMH itself carries only scores. */
final class DetailsFile {
    static final String PROPERTY = "hantei.details";

    private DetailsFile() {}

    /** The details are the same in every fork, so only the first works them out. */
    static void writeOnce(Supplier<MeasurementDetails> details) {
        String file = System.getProperty(PROPERTY);
        if (file != null) {
            writeOnce(Path.of(file), details);
        }
    }

    static void writeOnce(Path file, Supplier<MeasurementDetails> details) {
        if (!Files.exists(file)) {
            AtomicFiles.write(file, Json.write(details.get()));
        }
    }

    static MeasurementDetails read(Path file) {
        return Json.MAPPER.readValue(file, MeasurementDetails.class);
    }
}
