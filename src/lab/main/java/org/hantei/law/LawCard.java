package org.hantei.law;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.hantei.experiment.Environment;
import org.hantei.io.AtomicFiles;
import org.hantei.io.Outputs;
import org.jspecify.annotations.Nullable;

/** Laws against engines: what {@code hantei laws} prints as JSON. */
public record LawCard(int version, long seed, List<String> engines, List<Row> laws, Environment environment) {
    public static final int VERSION = 1;

    public LawCard {
        if (engines != null
                && laws != null
                && laws.stream().anyMatch(row -> row.results().size() != engines.size())) {
            throw new IllegalArgumentException("a law does not have one result for each engine");
        }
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
