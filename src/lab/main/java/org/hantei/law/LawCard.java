package org.hantei.law;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hantei.experiment.Environment;
import org.hantei.io.AtomicFiles;
import org.hantei.io.Json;
import org.hantei.io.Outputs;
import org.jspecify.annotations.Nullable;

/** Laws against engines: what {@code hantei laws} prints as JSON. */
public record LawCard(int version, long seed, List<String> engines, List<Row> laws, Environment environment) {
    public static final int VERSION = 1;
    /** Its name in a results folder. */
    public static final String FILE = "laws.json";
    /** The usual folder for the smallest failing scenes. */
    public static final String SCENES_FOLDER = "laws";

    public LawCard {
        if (engines != null
                && laws != null
                && laws.stream().anyMatch(row -> row.results().size() != engines.size())) {
            throw new IllegalArgumentException("a law does not have one result for each engine");
        }
    }

    /** The laws of a folder that {@code hantei bench} wrote. */
    public static Optional<LawCard> in(Path folder) {
        Path file = folder.resolve(FILE);
        return Files.exists(file)
                ? Optional.of(Json.read(file, "law results", "laws", VERSION, LawCard.class))
                : Optional.empty();
    }

    public record Row(String name, String kind, String statement, List<Result> results) {}

    /**
     * One law on one engine.
     *
     * @param skipped why no scene was tried
     * @param approximated the features that the law needs and that the engine replaces with something simpler
     * @param smallest the file name of the smallest failing scene; null where the law held
     * @param observed what goes wrong in that scene
     * @param scene that scene's text. It is left out of the JSON
     */
    public record Result(
            String engine,
            String engineVersion,
            int tried,
            int held,
            @Nullable String skipped,
            List<String> approximated,
            @Nullable String smallest,
            @Nullable String observed,
            @JsonIgnore @Nullable String scene) {
        public boolean broken() {
            return held < tried;
        }
    }

    public boolean anyBroken() {
        return results().anyMatch(Result::broken);
    }

    /** How many laws an engine kept in every scene, and how many it was tested on. */
    public record Total(int kept, int tested) {}

    public Total totalOf(String engine) {
        int column = engines.indexOf(engine);
        List<Result> tested = laws.stream()
                .map(row -> row.results.get(column))
                .filter(result -> result.tried > 0)
                .toList();
        return new Total(
                (int) tested.stream().filter(result -> !result.broken()).count(), tested.size());
    }

    /** Writes each smallest failing scene. The folder is made only if there is one. */
    public void writeScenes(Path folder, Outputs outputs) {
        results().forEach(result -> {
            if (result.smallest != null && result.scene != null) {
                AtomicFiles.createFolder(folder);
                outputs.write(folder.resolve(result.smallest), result.scene);
            }
        });
    }

    private Stream<Result> results() {
        return laws.stream().flatMap(row -> row.results.stream());
    }
}
