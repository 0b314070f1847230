package org.hantei.bench;

import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;

/**
 * A fork's side of taking turns. Each call may wait for other forks, so a benchmark makes them in its fixtures, off JMH's
 * clock. Under JMH's own launcher there are no others, and nothing waits.
 */
final class Turns {
    static final String PORT = "hantei.turns";

    /** A fork's timed work is cut into at most this many turns. */
    private static final int MOST = 10;

    /** A turn starts with cold caches, so none is cut so short that they would show in the mean. */
    private static final long SHORTEST_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    private final @Nullable Socket parent;
    private boolean timed;
    private long calls;
    private long done;
    private int progress = TurnOrder.PREPARING;
    private long began;

    private Turns(@Nullable Socket parent) {
        this.parent = parent;
    }

    /** Returns when this fork may prepare. The link stays open until its JVM ends. */
    public static Turns join() {
        Integer port = Integer.getInteger(PORT);
        if (port == null) {
            return new Turns(null);
        }
        try {
            Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
            socket.setTcpNoDelay(true);
            new DataOutputStream(socket.getOutputStream())
                    .writeLong(ProcessHandle.current().pid());
            Turns turns = new Turns(socket);
            turns.await(TurnOrder.PREPARING);
            return turns;
        } catch (IOException gone) {
            throw new UncheckedIOException(gone);
        }
    }

    /** A measured iteration starts a turn. One that is not a batch of calls is a whole turn. */
    public void beforeIteration(IterationParams iteration) {
        timed = iteration.getType() == IterationType.MEASUREMENT;
        if (timed) {
            calls = (long) iteration.getCount() * iteration.getBatchSize();
            await(percentDone());
            done += iteration.getBatchSize() == 1 ? 1 : 0;
        }
    }

    /** Between two calls of a batch, where a turn may end. */
    public void beforeCall() {
        if (timed) {
            if (percentDone() >= progress + TurnOrder.FINISHED / MOST && System.nanoTime() - began > SHORTEST_NANOS) {
                await(percentDone());
            }
            done++;
        }
    }

    /** Returns when every fork's timing is over. */
    public void finish() {
        timed = false;
        await(TurnOrder.FINISHED);
    }

    private int percentDone() {
        return (int) Math.min(TurnOrder.FINISHED - 1, TurnOrder.FINISHED * done / calls);
    }

    private void await(int newProgress) {
        progress = newProgress;
        try {
            if (parent != null) {
                parent.getOutputStream().write(newProgress);
                if (parent.getInputStream().read() < 0) {
                    throw new EOFException("the run was called off");
                }
            }
        } catch (IOException gone) {
            throw new UncheckedIOException(gone);
        }
        began = System.nanoTime();
    }
}
