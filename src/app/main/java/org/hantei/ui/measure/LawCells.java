package org.hantei.ui.measure;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.Tooltip;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Progress;
import org.hantei.experiment.Verdict;
import org.hantei.law.Law;
import org.hantei.law.LawCard;
import org.hantei.law.Laws;
import org.hantei.report.LawReport;
import org.hantei.scene.yaml.Scenes;
import org.hantei.text.Text;
import org.hantei.ui.state.Notice;
import org.hantei.ui.widget.Widgets;

/** Fills the scorecard with the laws. A broken law's cell opens the smallest scene that breaks it. */
final class LawCells {
    private final List<Entrant> entrants;
    private final ScoreGrid grid;
    private final CellOpener opener;
    /** The engines that kept each law, so far. */
    private final Map<Law, List<Entrant>> keepers = new EnumMap<>(Law.class);

    LawCells(List<Entrant> entrants, ScoreGrid grid, CellOpener opener) {
        this.entrants = entrants;
        this.grid = grid;
        this.opener = opener;
        Stream.of(Law.values())
                .collect(Collectors.groupingBy(Law::kind, LinkedHashMap::new, Collectors.toList()))
                .forEach((kind, laws) -> {
                    grid.addSubject(kind);
                    laws.forEach(law -> grid.addRow(law.label(), "", law.statement()));
                });
    }

    /** Runs off the window's thread. */
    void run(Progress progress) {
        Laws.USUAL.run(entrants, progress, (law, column, result) -> Platform.runLater(() -> fill(law, column, result)));
    }

    private void fill(Law law, int column, LawCard.Result result) {
        Labeled cell;
        if (result.broken()) {
            cell = Widgets.mark(
                    Verdict.FAIL,
                    "✗ held in " + LawReport.count(result),
                    () -> open(law, entrants.get(column), result));
        } else {
            boolean held = result.skipped() == null;
            cell = Widgets.styled(
                    new Label((held ? "✓ held in " : "") + LawReport.count(result)),
                    "verdict-cell",
                    (held ? Verdict.PASS : Verdict.UNSUPPORTED).label(),
                    "inert");
            cell.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
            if (held) {
                keepers.computeIfAbsent(law, absent -> new ArrayList<>()).add(entrants.get(column));
            }
        }
        String finding = LawReport.finding(result);
        cell.setTooltip(finding.isEmpty() ? null : new Tooltip(finding));
        grid.put(law.label(), column, cell);
    }

    /** Where the expected result is the engine's own, another engine's verdict on the scene would mean nothing. */
    private void open(Law law, Entrant entrant, LawCard.Result result) {
        Stream<Entrant> keeper = keepers.getOrDefault(law, List.of()).stream().limit(law.hasOneRightAnswer() ? 1 : 0);
        opener.show(
                Scenes.parse(law.label(), Objects.requireNonNull(result.scene())),
                Stream.concat(Stream.of(entrant), keeper).toList(),
                new Notice(
                        Text.oneLine(
                                entrant.label() + " breaks the law " + law.label() + ". " + LawReport.finding(result)),
                        false,
                        null));
    }
}
