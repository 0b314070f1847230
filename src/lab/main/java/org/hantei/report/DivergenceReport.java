package org.hantei.report;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.hantei.engine.Range;
import org.hantei.experiment.Divergence;
import org.hantei.experiment.Environment;
import org.hantei.io.Json;
import org.hantei.sim.Setup;
import org.hantei.text.Text;
import org.jspecify.annotations.Nullable;

/** What {@code diverge} prints, and the window shows. */
public final class DivergenceReport {
    private static final int VERSION = 1;

    private DivergenceReport() {}

    public static List<String> lines(Divergence found) {
        String nudge = " and itself, nudged by " + Range.plain(Divergence.NUDGE) + " px,";
        return Stream.of(
                        line(found.first() + " and " + found.second(), found.between(), found),
                        line(found.first() + nudge, found.firstFromItself(), found),
                        line(found.second() + nudge, found.secondFromItself(), found))
                .map(Text::printable)
                .toList();
    }

    private static String line(String who, Divergence.@Nullable Parting parting, Divergence found) {
        if (parting == null) {
            return who + " stay within " + Range.plain(found.distance()) + " px for all " + Text.count(found.ticks())
                    + " ticks.";
        }
        Double distance = parting.distance();
        return who + " part after " + Text.count(parting.tick() + 1L) + (parting.tick() == 0 ? " tick: " : " ticks: ")
                + parting.body()
                + (distance == null ? " is gone from one of them." : " is " + Text.figure(distance) + " px apart.");
    }

    public static String json(Setup setup, List<Divergence> found) {
        return Json.write(new TreeMap<>(Map.of(
                "version",
                VERSION,
                "scene",
                setup.scene().name(),
                "seed",
                setup.seed(),
                "enemies",
                setup.enemies(),
                "nudge",
                Divergence.NUDGE,
                "environment",
                Environment.current(),
                "pairs",
                found)));
    }
}
