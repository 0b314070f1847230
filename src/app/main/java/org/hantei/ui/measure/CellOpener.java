package org.hantei.ui.measure;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Verdict;
import org.hantei.loader.LoadedScene;
import org.hantei.report.CellText;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.SceneWriter;
import org.hantei.scene.yaml.Scenes;
import org.hantei.session.Aside;
import org.hantei.sim.Setup;
import org.hantei.text.Text;
import org.hantei.trial.Attempt;
import org.hantei.trial.Scorecard;
import org.hantei.ui.file.Documents;
import org.hantei.ui.state.Notice;
import org.hantei.ui.state.Workbench;

/** Shows one cell of the scorecard in the workbench, says what is known of a failure, and offers the remedy. */
final class CellOpener {
    private final Workbench bench;
    private final Documents documents;
    private List<Entrant> shown = List.of();
    private List<Entrant> panesBefore = List.of();

    CellOpener(Workbench bench, Documents documents) {
        this.bench = bench;
        this.documents = documents;
    }

    /** Whether the panes are still those of a cell. */
    boolean isShowing() {
        return bench.session().entrants.equals(shown);
    }

    /** The panes as they were before any cell was opened. */
    List<Entrant> panesBefore() {
        return panesBefore;
    }

    void open(Scene trial, Entrant entrant, Scorecard.Cell cell, Optional<Entrant> neighbour) {
        Scorecard.Fix fix = cell.remedy();
        CellText words = new CellText(cell, trial.parameter());
        String verb =
                switch (cell.verdict()) {
                    case PASS -> " passes ";
                    case FAIL -> cell.missedNarrowly() ? " narrowly fails " : " fails ";
                    case UNSUPPORTED -> " cannot run ";
                };
        String text = Stream.of(
                        entrant.label() + verb + trial.name()
                                + (trial.parameter() == null ? "" : " at " + CellText.ownValue(trial.parameter()))
                                + ".",
                        cell.verdict() == Verdict.FAIL && words.cause().isEmpty()
                                ? "Observed: " + words.measured() + "."
                                : words.cause(),
                        words.values(),
                        fix == null && cell.remediesTried() > 0
                                ? "None of the " + cell.remediesTried() + " remedies tried cures it."
                                : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" "));
        Notice.Action remedy = fix == null
                ? null
                : new Notice.Action("Apply the remedy: " + fix.change(), () -> {
                    Attempt cured = new Attempt(trial, entrant).withRemedy(fix.change());
                    boolean settingsOnly = cured.scene().equals(trial);
                    show(
                            // A recording keeps a scene's text, so the text must have the remedy in it too.
                            settingsOnly
                                    ? trial
                                    : Scenes.parse(
                                            trial.name() + " with its remedy",
                                            SceneWriter.write(cured.scene(), Map.of())),
                            Stream.of(
                                            Stream.of(cured.entrant()),
                                            Stream.of(entrant).filter(before -> settingsOnly),
                                            neighbour.stream())
                                    .flatMap(part -> part)
                                    .toList(),
                            new Notice(
                                    "With the remedy, " + fix.change() + ". It takes a step from "
                                            + Text.figure(1000 * fix.stepMillisBefore()) + " to "
                                            + Text.figure(1000 * fix.stepMillisAfter())
                                            + " microseconds. Ctrl+Z takes it back.",
                                    false,
                                    null));
                });
        show(
                trial,
                Stream.concat(Stream.of(entrant), neighbour.stream()).toList(),
                new Notice(Text.oneLine(text), false, remedy));
    }

    void show(Scene scene, List<Entrant> entrants, Notice notice) {
        documents.show(() -> LoadedScene.of(Setup.of(scene)), loaded -> entrants, () -> {
            bench.aside.set(Aside.NONE);
            bench.overlay.set(false);
            bench.notice.set(Optional.of(notice));
        });
        panesBefore = isShowing() ? panesBefore : bench.session().entrants;
        shown = entrants;
    }
}
