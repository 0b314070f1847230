package org.hantei.choice;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.zip.GZIPOutputStream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Progress;
import org.hantei.geometry.Vec;
import org.hantei.referee.RunPlan;
import org.hantei.referee.Runner;
import org.hantei.sim.Simulation;
import org.hantei.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Runs a plan, and writes down the level and what the scene's rules and behaviours then did to it. A generated project
 * reads both as data, so a level of any size makes the same small source.
 */
final class ScriptWriter {
    /** The level is text, and the script is gzipped text. */
    @SuppressWarnings("ArrayRecordComponent")
    record Files(String level, byte[] script) {}

    private final RunPlan plan;
    private final StringBuilder level =
            new StringBuilder("# Kinds are numbered from 0, in the order of their lines.\n");
    private final Map<String, Integer> kinds = new HashMap<>();
    private final Map<Integer, Heading> headings = new TreeMap<>();
    /** The velocities that have been set on this tick and not yet written. */
    private final Map<Integer, Vec> velocities = new LinkedHashMap<>();
    /** The bodies whose velocity was written outright on this tick. */
    private final Set<Integer> overridden = new HashSet<>();

    private Consumer<String> out = line -> level.append(line).append('\n');
    /** Null while the level is being built. */
    private @Nullable Simulation simulation;

    private ScriptWriter(RunPlan plan) {
        this.plan = plan;
    }

    static Files record(RunPlan plan, Entrant entrant, Progress progress) {
        ScriptWriter writer = new ScriptWriter(plan);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        progress.begin("writing the code", plan.ticks());
        try (Simulation running = new Simulation(
                        plan.setup(),
                        new RecordingWorld(entrant, plan.setup().scene().gravity(), writer));
                PrintWriter script =
                        new PrintWriter(new OutputStreamWriter(new GZIPOutputStream(packed), StandardCharsets.UTF_8))) {
            writer.simulation = running;
            writer.out = line -> script.write(line + "\n");
            while (running.ticks() < plan.ticks()) {
                Runner.tick(running, plan);
                writer.out.accept("end");
                progress.advance();
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return new Files(writer.level.toString(), packed.toByteArray());
    }

    void write(ScriptLine line) {
        out.accept(line.toString());
    }

    void add(int id, BodyDef body) {
        int kind = kinds.computeIfAbsent(ScriptLine.kindOf(body), lines -> {
            out.accept(lines);
            return kinds.size();
        });
        String name = simulation == null
                ? "  # " + Text.printable(plan.setup().actors().get(id).name())
                : "";
        out.accept(ScriptLine.add(id, kind, body) + name);
    }

    void remove(int id) {
        headings.remove(id);
        velocities.remove(id);
        write(new ScriptLine("remove").with("id", id));
    }

    void setVelocity(int id, Vec velocity) {
        if (overridden.contains(id)) {
            override(id, velocity);
        } else {
            velocities.put(id, velocity);
        }
    }

    /** The order of a teleport and a velocity may matter to an engine, so both are written as they come. */
    void teleport(int id, Vec position) {
        Optional.ofNullable(velocities.remove(id)).ifPresent(velocity -> override(id, velocity));
        write(new ScriptLine("teleport").with("id", id).point("to", position));
    }

    /** A body keeps its heading for as long as that gives the right velocity, so most ticks need no line for it. */
    void step() {
        Simulation running = Objects.requireNonNull(simulation);
        headings.keySet().removeIf(id -> {
            boolean stops = !velocities.containsKey(id) && !overridden.contains(id);
            if (stops) {
                write(new ScriptLine("steer").with("id", id));
            }
            return stops;
        });
        velocities.forEach((id, velocity) -> {
            Heading present = headings.get(id);
            if (present == null || !present.gives(velocity, id, running.actors())) {
                Heading.explaining(velocity, id, running)
                        .ifPresentOrElse(
                                heading -> {
                                    headings.put(id, heading);
                                    write(heading.line(id));
                                },
                                () -> override(id, velocity));
            }
        });
        velocities.clear();
        overridden.clear();
        out.accept("step");
    }

    private void override(int id, Vec velocity) {
        overridden.add(id);
        write(new ScriptLine("velocity").with("id", id).point("to", velocity));
    }
}
