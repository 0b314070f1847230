package org.hantei.referee;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.hantei.sim.AllocationCounter;
import org.hantei.sim.Simulation;
import org.jspecify.annotations.Nullable;

/** Adds up what the clocks and an engine's own counters said of the ticks that it is given. */
public final class Timings {
    private final Distribution steps = new Distribution(3);
    private final Distribution costs = new Distribution(3);
    private final Map<String, Double> counters = new TreeMap<>();
    private final Map<String, Double> phases = new LinkedHashMap<>();
    private long stepNanos;
    private long costNanos;
    private long commandNanos;
    private long readNanos;
    private long stepBytes;

    /** Counts the simulation's last tick. */
    public void add(Simulation simulation) {
        steps.add(simulation.stepNanos());
        costs.add(simulation.costNanos());
        stepNanos += simulation.stepNanos();
        costNanos += simulation.costNanos();
        commandNanos += simulation.commandNanos();
        readNanos += simulation.readNanos();
        stepBytes += simulation.stepBytes();
        simulation.readouts().ifPresent(readouts -> {
            readouts.counters().forEach((name, count) -> counters.merge(name, (double) count, Double::sum));
            readouts.phaseMillis().forEach((name, millis) -> phases.merge(name, millis, Double::sum));
        });
    }

    public RunResult.Millis step() {
        return millis(stepNanos, steps);
    }

    /** Commands, step and read-out together. */
    public RunResult.Millis cost() {
        return millis(costNanos, costs);
    }

    private RunResult.Millis millis(long totalNanos, Distribution ticks) {
        return new RunResult.Millis(meanMillis(totalNanos), ticks.percentile(50) / 1e6, ticks.percentile(99) / 1e6);
    }

    public double commandMillis() {
        return meanMillis(commandNanos);
    }

    public double readMillis() {
        return meanMillis(readNanos);
    }

    public @Nullable Double stepBytes() {
        return AllocationCounter.CURRENT != null ? (double) stepBytes / steps.count() : null;
    }

    public Map<String, Double> counters() {
        return perTick(counters);
    }

    public Map<String, Double> phaseMillis() {
        return perTick(phases);
    }

    private double meanMillis(long nanos) {
        return nanos / 1e6 / steps.count();
    }

    private Map<String, Double> perTick(Map<String, Double> totals) {
        Map<String, Double> means = new LinkedHashMap<>(totals);
        means.replaceAll((name, total) -> total / steps.count());
        return Collections.unmodifiableMap(means);
    }
}
