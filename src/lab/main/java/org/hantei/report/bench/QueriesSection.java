package org.hantei.report.bench;

import java.util.List;
import org.hantei.io.Document;
import org.hantei.io.Table;
import org.hantei.text.Text;

/** What each kind of query costs on each engine, among still and moving bodies. */
record QueriesSection(List<Contest> contests) {
    void write(Document document) {
        if (contests.isEmpty()) {
            return;
        }
        document.heading(2, "Queries");
        document.paragraph(
                "A frame asks 1,000 queries of 12 px boxes and circles: an area 96 px across (box, circle), or a cast 300 px"
                        + " long (ray, all hits, shape). A moving world is stepped before each frame, off the clock, so the time includes any upkeep"
                        + " that an engine leaves to its first query. An engine in another process also pays for the pipe.");
        new ContestChart(contests).addTo(document, "queries", "One frame's 1,000 queries");
        Table table = new Table("engine", "ms a frame", "bodies found in the first frame");
        for (Contest contest : contests) {
            table.addGroup(contest.workload() + ", " + Text.count(contest.size()) + " bodies");
            contest.finished()
                    .forEach(benchmark -> table.add(benchmark.subject(), benchmark.time(), benchmark.counter("found")));
        }
        document.details("Every query's time, with what it found", table);
    }
}
