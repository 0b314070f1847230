package org.hantei.report.bench;

import java.util.List;
import org.hantei.draw.Ink;
import org.hantei.draw.Palette;
import org.hantei.draw.chart.LinePlot;
import org.hantei.geometry.Vec;
import org.hantei.io.Document;

/** Step time against overlap: as iterations and substeps are swept, and for each of our responses. */
record SettingsSection(List<Contest> sweeps, List<Contest> responses) {
    /** A log axis has no zero. */
    private static final double LEAST_OVERLAP = 0.01;

    void write(Document document) {
        if (sweeps.isEmpty() && responses.isEmpty()) {
            return;
        }
        document.heading(2, "Speed against quality");
        sweeps.forEach(contest -> addSweeps(document, contest));
        document.details("The sweeps in full", StepTable.of(sweeps));
        if (!responses.isEmpty()) {
            document.paragraph(
                    "A response is how aabb parts bodies that meet. With axis and swept no body pushes another, so the crowd jams and does not flow. With none, it falls onto one spot, and every body is a pair with every other.");
            new ContestChart(responses).addTo(document, "responses", "One step with each of aabb's responses");
            document.details("The responses in full", StepTable.of(responses));
        }
    }

    private static void addSweeps(Document document, Contest contest) {
        List<LinePlot.Curve> curves =
                FinishedBenchmark.group(contest.finished(), run -> run.subject().replaceFirst("=\\d+$", ""))
                        .entrySet()
                        .stream()
                        .map(sweep -> curve(sweep.getKey(), sweep.getValue()))
                        .toList();
        new Chart(
                        "quality",
                        "Step time against overlap, on " + contest.yardstick().crowd(),
                        "Lower left is better. The number by a point is its iterations (solid) or substeps (hollow). Bars are 95% intervals.",
                        "")
                .addLines(
                        document, "overlap p99, px (log scale, from 0.01 or less)", "one step, ms (log scale)", curves);
    }

    private static LinePlot.Curve curve(String name, List<FinishedBenchmark> sweep) {
        int cut = Math.max(0, Math.max(name.lastIndexOf(','), name.lastIndexOf(':')));
        return new LinePlot.Curve(
                sweep.get(0).nameOf(name.substring(0, cut)),
                "by " + name.substring(Math.min(name.length(), cut + 1)),
                Ink.of(Palette.ofEngine(sweep.get(0).engine())),
                name.endsWith("substeps"),
                sweep.stream()
                        .map(run -> new LinePlot.Point(
                                new Vec(Math.max(LEAST_OVERLAP, run.overlap()), run.millis()),
                                run.error(),
                                run.subject().replaceFirst(".*=", "")))
                        .toList());
    }
}
