package org.hantei.report;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.engine.EngineSpec;
import org.hantei.io.Document;
import org.hantei.io.Json;
import org.hantei.io.Table;
import org.hantei.law.LawCard;
import org.hantei.text.Text;

/** What {@code laws} prints. */
public record LawReport(LawCard card) {
    private static final String HOME_GROUND = "aabb was developed against these laws, and the other engines were not.";

    /** {@code folder} is where the smallest failing scenes were written. */
    public String table(Path folder) {
        StringBuilder text = new StringBuilder(grid("  ", "held in ").text());
        for (LawCard.Row row : card.laws()) {
            List<LawCard.Result> noted = row.results().stream()
                    .filter(result -> result.broken() || result.skipped() != null)
                    .toList();
            text.append(noted.isEmpty() ? "" : "\n" + row.name() + ": " + row.statement() + "\n");
            for (LawCard.Result result : noted) {
                String smallest = result.smallest();
                text.append("  " + Text.oneLine(result.engine() + ": " + finding(result)) + "\n");
                if (smallest != null) {
                    text.append("    "
                            + Text.printable(Text.command(
                                    List.of("view", folder.resolve(smallest).toString(), "-e", result.engine())))
                            + "\n");
                }
            }
        }
        return text + "\n"
                + notes().stream().map(line -> Text.printable(line) + "\n").collect(Collectors.joining());
    }

    public String json() {
        return Json.write(card);
    }

    /** Each law against each engine, with short cells such as "97 of 100". */
    public Table grid() {
        return grid("", "");
    }

    /** A report's section: the grid, and on demand what goes wrong in each smallest failing scene. */
    public void addTo(Document document) {
        document.heading(2, "Physical laws");
        document.paragraph(
                "Each cell gives the generated scenes in which the engine kept the law. " + String.join(" ", notes()));
        document.table(grid());
        Table failures = new Table("engine", "smallest failing scene", "what goes wrong in it");
        for (LawCard.Row row : card.laws()) {
            List<LawCard.Result> broken =
                    row.results().stream().filter(LawCard.Result::broken).toList();
            if (!broken.isEmpty()) {
                failures.addGroup(row.name() + ": " + row.statement());
            }
            broken.forEach(result ->
                    failures.add(result.engine(), LawCard.SCENES_FOLDER + "/" + result.smallest(), finding(result)));
        }
        if (!failures.isEmpty()) {
            document.details("Each broken law's smallest scene", failures);
        }
    }

    /** What a reader needs in order to weigh the grid. */
    public List<String> notes() {
        boolean starred = card.laws().stream()
                .flatMap(row -> row.results().stream())
                .anyMatch(result -> !result.approximated().isEmpty());
        boolean homeGround = card.engines().stream()
                .anyMatch(label -> EngineSpec.parse(label).id().equals("aabb"));
        return Stream.of(
                        starred ? "A * marks an engine that only approximates a feature which the law is about." : "",
                        homeGround ? HOME_GROUND : "",
                        "The scenes were generated from seed " + card.seed() + ".")
                .filter(line -> !line.isEmpty())
                .toList();
    }

    /** Such as "97 of 100". */
    public static String count(LawCard.Result result) {
        return result.skipped() != null
                ? "skipped"
                : result.held() + " of " + result.tried()
                        + (result.approximated().isEmpty() ? "" : "*");
    }

    /** Why the law was skipped, or what went wrong in the smallest failing scene. It is empty if the law held. */
    public static String finding(LawCard.Result result) {
        return result.skipped() != null
                ? "Skipped: " + result.skipped() + "."
                : Objects.requireNonNullElse(result.observed(), "");
    }

    private Table grid(String indent, String prefix) {
        Table grid = new Table(
                Stream.concat(Stream.of("law"), card.engines().stream()).toList());
        String kind = "";
        for (LawCard.Row row : card.laws()) {
            if (!row.kind().equals(kind)) {
                kind = row.kind();
                grid.addGroup(kind);
            }
            grid.add(Stream.concat(
                            Stream.of(indent + row.name()),
                            row.results().stream()
                                    .map(result -> (result.skipped() == null ? prefix : "") + count(result)))
                    .toList());
            for (int engine = 0; engine < row.results().size(); engine++) {
                if (row.results().get(engine).broken()) {
                    grid.markFailed(engine + 1);
                }
            }
        }
        return grid;
    }
}
