package org.hantei.ui.measure;

import java.util.ArrayList;
import java.util.List;
import org.hantei.choice.Candidate;
import org.hantei.choice.Choice;
import org.hantei.choice.ChoiceReport;
import org.hantei.choice.Chooser;
import org.hantei.choice.Limits;
import org.hantei.draw.chart.BarPlot;
import org.hantei.experiment.Progress;
import org.hantei.referee.RunResult;
import org.hantei.text.Text;

/** Which engine to take, with what each costs and how far it lets bodies overlap at the settings found for it. */
final class ChoiceAnswer {
    private ChoiceAnswer() {}

    static Answer find(Question.Inputs inputs, Progress progress) {
        Choice choice = Chooser.choose(
                inputs.loaded().plan(null, null),
                inputs.entrants(),
                new Limits(inputs.budgetMillis(), inputs.overlap()),
                progress);
        ChoiceReport report = new ChoiceReport(choice);
        List<Integer> colours = Answer.colours(
                choice.candidates().stream().map(Candidate::entrant).toList());
        List<BarPlot.Bar> costs = new ArrayList<>();
        List<BarPlot.Bar> overlaps = new ArrayList<>();
        for (Candidate candidate : choice.candidates()) {
            RunResult.Measured measured = candidate.run().measured();
            String name = Text.printable(candidate.entrant().label());
            int colour = colours.get(costs.size());
            double cost = measured == null ? 0 : candidate.costMillis();
            double depth = measured == null ? 0 : measured.quality().overlapP99();
            costs.add(new BarPlot.Bar(name, cost, 0, measured == null ? "did not run" : Text.figure(cost), colour));
            overlaps.add(
                    new BarPlot.Bar(name, depth, 0, measured == null ? "did not run" : Text.fixed(depth, 2), colour));
        }
        List<String> paragraphs = report.answer();
        return new Answer(
                paragraphs.get(0),
                List.of(
                        new BarPlot(
                                "Cost of a tick at the 99th percentile, ms. The dashed line is the budget",
                                costs,
                                inputs.budgetMillis()),
                        new BarPlot(
                                "Overlap at the 99th percentile, px. The dashed line is the limit",
                                overlaps,
                                inputs.overlap())),
                paragraphs.subList(1 + report.warnings().size(), paragraphs.size()),
                report.warnings(),
                report.code());
    }
}
