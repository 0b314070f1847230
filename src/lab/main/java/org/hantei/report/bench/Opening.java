package org.hantei.report.bench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hantei.io.Document;
import org.hantei.io.Table;
import org.hantei.law.LawCard;

/** What a report opens with: which engine for which kind of game, the laws that each keeps, and the league as a picture. */
record Opening(List<Contest> league, Optional<LawCard> laws) {
    /** The workload that stands for each kind of game. */
    private static final Map<String, String> GAMES = new LinkedHashMap<>();

    static {
        GAMES.put("horde", "Top-down, with a large crowd");
        GAMES.put("dungeon", "Tiled rooms, with shots");
        GAMES.put("ball-pit", "Heaps of things that do not turn");
        GAMES.put("pyramid", "Stacks that topple");
        GAMES.put("ragdolls", "Joints and ragdolls");
    }

    void write(Document document) {
        if (league.isEmpty()) {
            return;
        }
        document.heading(2, "Which engine for which game");
        if (!answers().isEmpty()) {
            laws.ifPresentOrElse(
                    card -> document.tables(answerTable(), lawTable(card)), () -> document.table(answerTable()));
        }
        document.note("The fastest engine may not be the right one for your level: 'hantei choose' measures that."
                + (laws.isEmpty()
                        ? ""
                        : " A law counts as kept only if it held in every generated scene. aabb was"
                                + " developed against these laws, and the other engines were not."));
        new ContestChart(league).addTo(document, "league", "The league: every engine on every workload");
    }

    /** A run on other workloads than the usual ones has a row for each. */
    private List<Contest> answers() {
        List<Contest> contested =
                league.stream().filter(contest -> contest.lead().isPresent()).toList();
        List<Contest> games = contested.stream()
                .filter(contest -> GAMES.containsKey(contest.workload()))
                .toList();
        return games.size() > 1 ? games : contested;
    }

    private Table lawTable(LawCard card) {
        Table table = new Table("Engine", "Laws kept");
        for (String engine : card.engines()) {
            LawCard.Total total = card.totalOf(engine);
            String name = league.stream()
                    .flatMap(contest -> contest.finished().stream())
                    .filter(benchmark -> benchmark.engine().equals(engine))
                    .map(FinishedBenchmark::engineName)
                    .findFirst()
                    .orElse(engine);
            table.add(name, total.kept() + " of " + total.tested());
        }
        return table;
    }

    private Table answerTable() {
        Table table = new Table("Kind of game", "Fastest", "Next fastest", "Lead (95% interval)");
        for (Contest contest : answers()) {
            Comparison lead = contest.lead().orElseThrow();
            FinishedBenchmark fastest = lead.below();
            table.add(
                    Optional.ofNullable(GAMES.get(contest.workload()))
                            .map(game -> game + " (" + contest.workload() + ")")
                            .orElse(contest.name()),
                    fastest.engineName(),
                    lead.above().engineName(),
                    fastest.isFasterThan(lead.above()) ? lead.text() + " times" : "too close to call");
        }
        return table;
    }
}
