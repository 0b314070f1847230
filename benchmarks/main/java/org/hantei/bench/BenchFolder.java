package org.hantei.bench;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.experiment.Environment;
import org.hantei.io.AtomicFiles;
import org.hantei.io.Json;
import org.hantei.law.LawCard;
import org.hantei.report.bench.BenchReport;
import org.hantei.results.Measurement;
import org.hantei.results.Results;
import org.hantei.text.Versions;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The folder that a run writes to. It holds one run only, and only one process at a time. */
final class BenchFolder implements AutoCloseable {
    private static final String JMH_FILE = "jmh.json";
    private static final String ENVIRONMENT_FILE = "environment.json";
    /** The field that is added to each of JMH's entries, to say which measurement it is of. */
    private static final String LABEL = "label";

    private static final int ENVIRONMENT_VERSION = 1;
    private static final String LOCK_FILE = ".lock";

    private final Path folder;
    private final FileChannel lock;
    private final Path scratch;
    private final Map<Measurement.Key, Measurement> measurements = new LinkedHashMap<>();
    private final Map<String, JsonNode> jmhEntries = new LinkedHashMap<>();
    private final Results header;

    BenchFolder(Path folder, BenchPlan plan, List<Block> blocks, boolean overwrite) throws IOException {
        this.folder = folder;
        header = new Results(
                Results.VERSION,
                plan.command(),
                plan.quick(),
                plan.fingerprint(blocks),
                machine(),
                Environment.current(),
                Versions.of("jmh"),
                List.of());
        AtomicFiles.createFolder(folder);
        lock = FileChannel.open(folder.resolve(LOCK_FILE), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (lock.tryLock() == null) {
            lock.close();
            throw new BadInputException(folder, "another run is writing here; wait for it, or choose another --out");
        }
        scratch = folder.toAbsolutePath().resolve(".scratch");
        try {
            open(overwrite);
            Files.createDirectories(scratch);
            save();
        } catch (RuntimeException | IOException refusal) {
            close();
            throw refusal;
        }
    }

    private void open(boolean overwrite) throws IOException {
        List<Path> ours = Stream.concat(
                        Stream.of(
                                Results.FILE,
                                Results.SCORECARD_FILE,
                                LawCard.FILE,
                                Results.TUNING_FILE,
                                JMH_FILE,
                                ENVIRONMENT_FILE),
                        BenchReport.FILES.stream())
                .map(folder::resolve)
                .filter(Files::exists)
                .toList();
        if (overwrite) {
            for (Path file : ours) {
                Files.delete(file);
            }
            // A second league says nothing of any first one but its own.
            for (String name : Results.MEASURED_FILES) {
                Files.deleteIfExists(folder.resolve(Results.REPEAT_FOLDER).resolve(name));
            }
        } else if (Files.exists(folder.resolve(Results.FILE))) {
            resume(Results.read(folder));
        } else {
            ours.forEach(AtomicFiles::refuseToReplace);
        }
    }

    private void resume(Results earlier) {
        if (!earlier.plan().equals(header.plan()) || !earlier.isFromTheSameMachineAs(header)) {
            throw new BadInputException(
                    folder,
                    "this holds a run with other options, or from another machine;"
                            + " choose another --out, or add --overwrite to replace it");
        }
        earlier.measurements().forEach(measurement -> measurements.put(measurement.key(), measurement));
        Json.read(folder.resolve(JMH_FILE), "JMH results")
                .forEach(entry -> jmhEntries.put(entry.path(LABEL).asString(""), entry));
    }

    /** Tells two machines of one model apart, without naming either. */
    private static String machine() {
        try {
            return Digest.of(Files.readString(Path.of("/proc/sys/kernel/hostname")));
        } catch (IOException notLinux) {
            return Digest.of(
                    System.getenv("COMPUTERNAME") + System.getenv("HOSTNAME") + System.getProperty("user.home"));
        }
    }

    Path scratch() {
        return scratch;
    }

    /** A failure is tried again, because it may have been the interruption itself. */
    boolean hasFinished(Measurement.Key key, int forks) {
        Measurement earlier = measurements.get(key);
        if (earlier == null) {
            return false;
        }
        Measurement.Timing timing = earlier.timing();
        return timing == null ? earlier.status() == Measurement.Status.TIMED_OUT : timing.forks() >= forks;
    }

    /** Replaces any earlier result of the same benchmark. Nothing is written until {@link #save}. */
    void put(Measurement measurement, @Nullable ObjectNode jmhEntry) {
        measurements.put(measurement.key(), measurement);
        String label = measurement.key().label();
        if (jmhEntry == null) {
            jmhEntries.remove(label);
        } else {
            jmhEntries.put(label, jmhEntry.put(LABEL, label));
        }
    }

    Results results() {
        return header.with(List.copyOf(measurements.values()));
    }

    void save() {
        // The first save starts with the file that marks the folder as a run's.
        if (!Files.exists(folder.resolve(Results.FILE))) {
            AtomicFiles.write(folder.resolve(Results.FILE), results().json());
        }
        AtomicFiles.write(
                folder.resolve(ENVIRONMENT_FILE),
                Json.write(Map.of("version", ENVIRONMENT_VERSION, "environment", header.environment())));
        AtomicFiles.write(folder.resolve(JMH_FILE), Json.lines(List.copyOf(jmhEntries.values())) + "\n");
        AtomicFiles.write(folder.resolve(Results.FILE), results().json());
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            // Whatever a killed fork left behind is harmless, so a failure to delete is too.
            Stream.ofNullable(scratch.toFile().listFiles()).flatMap(Stream::of).forEach(File::delete);
            scratch.toFile().delete();
            Files.deleteIfExists(folder.resolve(LOCK_FILE));
        }
    }
}
