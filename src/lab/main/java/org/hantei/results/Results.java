package org.hantei.results;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.experiment.Environment;
import org.hantei.io.Json;
import org.hantei.law.LawCard;
import org.hantei.trial.Scorecard;

/**
 * A benchmark run as its folder holds it.
 * @param command what was typed to make it
 * @param plan a fingerprint of the options, so that only the same run is resumed
 * @param machine a fingerprint of the host
 */
public record Results(
        int version,
        String command,
        boolean quick,
        String plan,
        String machine,
        Environment environment,
        String jmh,
        List<Measurement> measurements) {
    public static final int VERSION = 3;
    public static final String FILE = "results.json";
    public static final String SCORECARD_FILE = "scorecard.json";
    public static final String TUNING_FILE = "tuning.json";
    /** Inside a results folder, the one that holds a second run of its league. */
    public static final String REPEAT_FOLDER = "repeat";
    /** The files of a folder that only measuring again could bring back. */
    public static final List<String> MEASURED_FILES =
            List.of(FILE, SCORECARD_FILE, LawCard.FILE, TUNING_FILE, "jmh.json", "environment.json");

    public static Results read(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new BadInputException(folder, "this is not a folder; give one that 'hantei bench' wrote");
        }
        return Json.read(folder.resolve(FILE), "results", "measurements", VERSION, Results.class);
    }

    public static Optional<Scorecard> scorecardIn(Path folder) {
        Path file = folder.resolve(SCORECARD_FILE);
        return Files.exists(file)
                ? Optional.of(Json.read(file, "scorecard", "trials", Scorecard.VERSION, Scorecard.class))
                : Optional.empty();
    }

    /** Those files, with the window's figures and a second league's. */
    public static Stream<Path> measuredIn(Path folder) {
        return Stream.concat(
                Stream.of(folder.resolve(WindowFigures.FILE)),
                Stream.of(folder, folder.resolve(REPEAT_FOLDER))
                        .flatMap(run -> MEASURED_FILES.stream().map(run::resolve)));
    }

    public static Optional<Results> repeatIn(Path folder) {
        Path repeat = folder.resolve(REPEAT_FOLDER);
        return Files.exists(repeat.resolve(FILE)) ? Optional.of(read(repeat)) : Optional.empty();
    }

    public Results with(List<Measurement> newMeasurements) {
        return new Results(version, command, quick, plan, machine, environment, jmh, newMeasurements);
    }

    public boolean isFromTheSameMachineAs(Results other) {
        return machine.equals(other.machine) && environment.equals(other.environment);
    }

    /** Whatever the versions of Hantei and Java. */
    public boolean sharesHardwareWith(Results other) {
        return machine.equals(other.machine) && environment.cpu().equals(other.environment.cpu());
    }

    public String json() {
        Map<String, Object> header = Json.fieldsOf(with(List.of()));
        header.remove("measurements");
        String fields = Json.MAPPER.writeValueAsString(header);
        return fields.substring(0, fields.length() - 1) + ",\n\"measurements\":" + Json.lines(measurements) + "}\n";
    }
}
