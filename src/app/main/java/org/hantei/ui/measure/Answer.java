package org.hantei.ui.measure;

import java.util.List;
import java.util.stream.Collectors;
import org.hantei.draw.Ink;
import org.hantei.draw.Palette;
import org.hantei.draw.chart.BarPlot;
import org.hantei.engine.Entrant;
import org.hantei.sim.Setup;
import org.hantei.text.Text;

/** What a measurement found, ready to show. */
record Answer(String headline, List<BarPlot> charts, List<String> notes, List<String> warnings, List<String> code) {
    Answer(String headline, List<BarPlot> charts, List<String> notes) {
        this(headline, charts, notes, List.of(), List.of());
    }

    static String workload(Setup setup) {
        return setup.scene().name() + (setup.enemies() == 0 ? "" : " with " + Text.count(setup.enemies()) + " enemies");
    }

    /** As in the panes. */
    static List<Integer> colours(List<Entrant> entrants) {
        return Palette.distinct(
                        entrants.stream().map(entrant -> entrant.engine().id()).toList())
                .stream()
                .map(Ink::of)
                .toList();
    }

    static String versions(List<Entrant> entrants) {
        return entrants.stream()
                .map(entrant -> entrant.engine().title())
                .distinct()
                .collect(Collectors.joining("; ", "Measured on ", "."));
    }
}
