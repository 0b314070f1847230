package org.hantei.bench;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The parent's end of one fork's {@link Turns}. It also ends a fork whose turns add up to too long, because JMH's own
 * timeout only interrupts, which a spinning engine never notices.
 */
final class ForkLink implements AutoCloseable {
    private final TurnOrder order;
    private final int fork;
    private final ServerSocket server;
    private final Thread thread;
    private long nanosLeft;
    private volatile @Nullable ProcessHandle process;
    private volatile boolean late;

    private ForkLink(TurnOrder order, int fork, Duration limit) throws IOException {
        this.order = order;
        this.fork = fork;
        nanosLeft = limit.toNanos();
        server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        thread = new Thread(this::serve, "hantei-turns-" + fork);
        thread.setDaemon(true);
    }

    /** The time that the fork waits for others does not count toward its limit. */
    public static ForkLink open(TurnOrder order, int fork, Duration limit) throws IOException {
        ForkLink link = new ForkLink(order, fork, limit);
        link.thread.start();
        return link;
    }

    /** What the fork's JVM must be started with. */
    public String jvmOption() {
        return "-D" + Turns.PORT + "=" + server.getLocalPort();
    }

    public boolean ranOutOfTime() {
        return late;
    }

    private void serve() {
        try (Socket socket = server.accept()) {
            socket.setTcpNoDelay(true);
            DataInputStream in = new DataInputStream(socket.getInputStream());
            long pid = in.readLong();
            process = ProcessHandle.current()
                    .children()
                    .filter(child -> child.pid() == pid)
                    .findFirst()
                    .orElse(null);
            int progress = in.readByte();
            while (true) {
                order.await(fork, progress);
                long start = System.nanoTime();
                socket.setSoTimeout((int) Math.max(1, Math.min(Integer.MAX_VALUE, nanosLeft / 1_000_000)));
                socket.getOutputStream().write(0);
                progress = in.readByte();
                nanosLeft -= System.nanoTime() - start;
            }
        } catch (SocketTimeoutException tooLong) {
            late = true;
            endProcess();
        } catch (IOException | InterruptedException ended) {
            // The fork has exited or been called off. JMH says whether it finished.
        } finally {
            order.leave(fork);
        }
    }

    private void endProcess() {
        ProcessHandle running = process;
        if (running != null) {
            running.destroyForcibly();
        }
    }

    /** Ends the fork if it is still alive. One that has yet to call finds nobody there, and fails. */
    @Override
    public void close() throws IOException {
        thread.interrupt();
        endProcess();
        server.close();
    }
}
