package org.hantei.report.bench;

import java.util.List;
import org.hantei.io.Document;
import org.hantei.io.Table;
import org.hantei.scene.yaml.Scenes;

/** The league, the duels and the hard workloads: what each scene is, and every figure of it. */
record WorkloadsSection(List<Contest> league, List<Contest> duels, List<Contest> hard) {
    void write(Document document) {
        if (!duels.isEmpty()) {
            document.heading(2, "Against Box2D at full size");
            new ContestChart(duels).addTo(document, "duels", "aabb and Box2D, on each scene at its own size");
            document.details("aabb and Box2D in full", StepTable.of(duels));
        }
        if (league.isEmpty() && hard.isEmpty()) {
            return;
        }
        document.heading(2, "The workloads");
        describe(document, league);
        document.details("The settings that each engine ran at", settings());
        document.details("The league in full, with every ratio", StepTable.of(league));
        new SleepSection(league).write(document);
        if (!hard.isEmpty()) {
            new ContestChart(hard).addTo(document, "hard", "Workloads chosen to be hard on aabb");
            describe(document, hard);
            document.details("The hard workloads in full", StepTable.of(hard));
        }
    }

    private Table settings() {
        Table table = new Table("engine", "as -e takes it");
        for (Contest contest : league) {
            table.addGroup(contest.name());
            contest.finished().forEach(entry -> table.add(entry.engineName(), entry.subject()));
        }
        return table;
    }

    private static void describe(Document document, List<Contest> contests) {
        document.list(contests.stream()
                .filter(contest -> contest.contents().isPresent())
                .map(Contest::workload)
                .distinct()
                .map(scene -> scene + ": " + Scenes.load(scene).description())
                .toList());
    }
}
