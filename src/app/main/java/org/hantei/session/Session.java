package org.hantei.session;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.hantei.draw.Layer;
import org.hantei.engine.Entrant;
import org.hantei.loader.Recording;
import org.hantei.report.SampleCsv;
import org.hantei.scene.Scene;
import org.hantei.sim.Controls;
import org.hantei.sim.Input;
import org.hantei.sim.Setup;

/**
 * Steps some engines in lockstep, on a thread of its own. The window never waits for it: requests go in a queue, and
 * pictures come back through one volatile field. Every tick's input is logged, so any tick can be reached again.
 */
public final class Session implements AutoCloseable {
    public static final int MOST_LANES = 6;

    private static final long TICK_NANOS = TimeUnit.SECONDS.toNanos(1) / Scene.TICKS_PER_SECOND;
    /** A simulation that is further behind than this gives up the lost time, and does not race to make it up. */
    private static final long MOST_OWED_NANOS = 4 * TICK_NANOS;

    private static final long SEEK_PICTURE_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final int NOWHERE = -1;

    /**
     * One moment of every lane.
     *
     * @param length how many ticks are logged
     * @param pace the part of the wanted speed that is being reached
     * @param seeking the tick that is being sought, or -1
     */
    public record Moment(int tick, int length, double pace, int seeking, List<Lane.Picture> lanes) {}

    public final Setup setup;
    public final List<Entrant> entrants;
    public final Controls controls = new Controls();
    private final BlockingQueue<Runnable> requests = new LinkedBlockingQueue<>();
    /** Cancelled on closing, so that nobody waits for ever. */
    private final Queue<CompletableFuture<?>> unanswered = new ConcurrentLinkedQueue<>();

    private final List<Input> log;
    private final List<Lane> lanes = new ArrayList<>();
    private volatile Moment moment = new Moment(0, 0, 1, NOWHERE, List.of());
    private volatile boolean playing;
    private volatile boolean closed;
    private volatile int seeking = NOWHERE;
    private volatile int editedTicks;
    private Set<Layer> layers = Set.of();
    private boolean trails;
    private double speed = 1;
    private double tickInterval;
    private int tick;

    /** The script is replayed until it ends or the player takes over. */
    public Session(Setup setup, List<Entrant> entrants, List<Input> script) {
        this.setup = setup;
        this.entrants = List.copyOf(entrants);
        log = Collections.synchronizedList(new ArrayList<>(script));
    }

    public Session start() {
        Thread thread = new Thread(this::run, "hantei-session");
        thread.setDaemon(true);
        thread.start();
        return this;
    }

    public Moment moment() {
        return moment;
    }

    public List<Input> log() {
        return List.copyOf(log);
    }

    /** Goes up with every tick on which something is edited by hand. */
    public int editedTicks() {
        return editedTicks;
    }

    public boolean isPlaying() {
        return playing;
    }

    public void play(boolean play) {
        playing = play;
        requests.add(() -> {});
    }

    public void show(Set<Layer> newLayers, boolean newTrails, double newSpeed) {
        requests.add(() -> {
            layers = newLayers;
            trails = newTrails;
            speed = newSpeed;
            publish();
        });
    }

    /** An edit belongs to a tick, so one made while paused takes a step. */
    public void noticeEdit() {
        requests.add(() -> {
            if (!playing && controls.hasEdits()) {
                advance(true);
                publish();
            }
        });
    }

    public CompletableFuture<Moment> step(int ticks) {
        playing = false;
        return ask(() -> {
            IntStream.range(0, ticks).forEach(number -> advance(true));
            return publish();
        });
    }

    /** Pauses once so many ticks are done. Going back means simulating again from the start. */
    public CompletableFuture<Moment> seek(int target) {
        playing = false;
        seeking = target;
        return ask(() -> {
            if (seeking == target && target < tick) {
                restart();
            }
            for (long due = 0; seeking == target && tick < target && !closed; advance(false)) {
                if (System.nanoTime() - due > 0 || due == 0) {
                    publish();
                    due = System.nanoTime() + SEEK_PICTURE_NANOS;
                }
            }
            seeking = seeking == target ? NOWHERE : seeking;
            return publish();
        });
    }

    /** Stays at the tick that has been reached. The log is untouched, so nothing is lost. */
    public void cancelSeek() {
        seeking = NOWHERE;
    }

    /** Hashes exist only for ticks that have been simulated, so this first runs to the end of the log. */
    public CompletableFuture<Recording> recording() {
        return ask(() -> {
            while (tick < log.size() && !closed) {
                advance(false);
            }
            publish();
            return new Recording(setup, log(), lanes.stream().map(Lane::take).toList());
        });
    }

    /** Pauses, and gives a scene file of the bodies as the first working engine has them. */
    public CompletableFuture<String> sceneText(String name) {
        playing = false;
        return ask(() -> lanes.stream()
                .filter(lane -> !lane.hasFailed())
                .findFirst()
                .orElse(lanes.get(0))
                .sceneText(name, log()));
    }

    public CompletableFuture<String> chartsAsCsv() {
        return ask(() -> {
            SampleCsv csv = new SampleCsv();
            lanes.forEach(lane -> csv.add(lane.entrant.label(), lane.samples));
            return csv.text();
        });
    }

    private <T> CompletableFuture<T> ask(Supplier<T> work) {
        CompletableFuture<T> answer = CompletableFuture.supplyAsync(work, requests::add);
        unanswered.removeIf(CompletableFuture::isDone);
        unanswered.add(answer);
        if (closed) {
            answer.cancel(false);
        }
        return answer;
    }

    private void run() {
        try {
            restart();
            publish();
            long due = System.nanoTime();
            long last = due;
            while (!closed) {
                Runnable request =
                        playing ? requests.poll(due - System.nanoTime(), TimeUnit.NANOSECONDS) : requests.take();
                long now = System.nanoTime();
                if (request != null) {
                    request.run();
                    due = Math.max(due, now);
                    last = now;
                } else if (playing) {
                    tickInterval += ((double) (now - last) * speed - tickInterval) / 20;
                    last = now;
                    advance(true);
                    publish();
                    due = Math.max(due + (long) (TICK_NANOS / speed), System.nanoTime() - MOST_OWED_NANOS);
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        } finally {
            lanes.forEach(Lane::close);
        }
    }

    private void restart() {
        lanes.forEach(Lane::close);
        lanes.clear();
        entrants.forEach(entrant -> lanes.add(new Lane(setup, entrant)));
        tick = 0;
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Only this thread writes the count.
    private void advance(boolean live) {
        if (live && tick < log.size() && controls.isTouched()) {
            log.subList(tick, log.size()).clear();
        }
        if (tick == log.size()) {
            Input input = live ? controls.next() : Input.NOBODY;
            editedTicks += input.edits().isEmpty() ? 0 : 1;
            log.add(input);
        }
        Input input = log.get(tick++);
        lanes.stream().takeWhile(lane -> !closed).forEach(lane -> lane.tick(input, trails));
        // A trial is judged at its last tick, so it stops there.
        if (tick == setup.scene().ticks() && !setup.scene().expectations().isEmpty()) {
            playing = false;
        }
    }

    private Moment publish() {
        Moment now = new Moment(
                tick,
                log.size(),
                Math.min(1, TICK_NANOS / tickInterval),
                seeking,
                lanes.stream().map(lane -> lane.picture(layers)).toList());
        moment = now;
        return now;
    }

    @Override
    public void close() {
        closed = true;
        play(false);
        unanswered.forEach(answer -> answer.cancel(false));
    }
}
