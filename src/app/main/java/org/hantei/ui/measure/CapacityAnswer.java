package org.hantei.ui.measure;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.hantei.draw.chart.BarPlot;
import org.hantei.engine.Entrant;
import org.hantei.engine.Range;
import org.hantei.experiment.Capacity;
import org.hantei.experiment.CapacitySearch;
import org.hantei.experiment.Progress;
import org.hantei.referee.RunResult;
import org.hantei.sim.Setup;
import org.hantei.text.Text;

/** The largest crowd that each engine steps within the budget, and the overlap that comes with it. */
final class CapacityAnswer {
    private CapacityAnswer() {}

    static Answer find(Question.Inputs inputs, Progress progress) {
        Setup setup = inputs.loaded().setup();
        List<Integer> colours = Answer.colours(inputs.entrants());
        List<BarPlot.Bar> crowds = new ArrayList<>();
        List<BarPlot.Bar> overlaps = new ArrayList<>();
        List<String> notes = new ArrayList<>();
        for (Entrant entrant : inputs.entrants()) {
            Capacity capacity =
                    CapacitySearch.forSteps(setup.scene(), setup.seed(), entrant, inputs.budgetMillis(), progress);
            if (!capacity.isKnown()) {
                return new Answer("There is no answer: " + capacity.limit().orElseThrow() + ".", List.of(), List.of());
            }
            RunResult.Measured measured =
                    capacity.enemies() == 0 ? null : capacity.result().measured();
            double depth = measured == null ? 0 : measured.quality().overlapP99();
            String name = Text.printable(entrant.label());
            int colour = colours.get(crowds.size());
            crowds.add(new BarPlot.Bar(name, capacity.enemies(), 0, Text.count(capacity.enemies()), colour));
            overlaps.add(new BarPlot.Bar(name, depth, 0, measured == null ? "-" : Text.fixed(depth, 2), colour));
            capacity.limit().ifPresent(limit -> notes.add(name + " stopped short of the budget: " + limit + "."));
        }
        notes.add("Each count is found to 5%. " + Answer.versions(inputs.entrants()));
        BarPlot.Bar best = Collections.max(crowds, Comparator.comparingDouble(BarPlot.Bar::value));
        return new Answer(
                "In " + Range.plain(inputs.budgetMillis()) + " ms on "
                        + setup.scene().name() + ", "
                        + (best.value() == 0
                                ? "no engine fits any enemies."
                                : best.name() + " fits the most enemies: " + best.figure() + "."),
                List.of(
                        new BarPlot("Enemies that fit", crowds, null),
                        new BarPlot("Overlap at that size, at the 99th percentile, px", overlaps, null)),
                notes);
    }
}
