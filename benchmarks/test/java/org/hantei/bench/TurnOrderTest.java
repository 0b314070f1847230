package org.hantei.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class TurnOrderTest {
    private final TurnOrder order = new TurnOrder(3);
    private final List<String> turns = new CopyOnWriteArrayList<>();

    private Callable<Boolean> fork(int fork, int... stops) {
        return () -> {
            order.await(fork, TurnOrder.PREPARING);
            for (int progress : stops) {
                order.await(fork, progress);
                turns.add(fork + " at " + progress);
            }
            order.leave(fork);
            return true;
        };
    }

    @Test
    void theForkThatHasDoneLeastGoesNextAndNobodyWaitsForOneThatDied() throws InterruptedException {
        ExecutorService threads = Executors.newCachedThreadPool();
        threads.invokeAll(
                List.of(fork(2, 0, 10), fork(1, 0, 30, 60, TurnOrder.FINISHED), fork(0, 0, 50, TurnOrder.FINISHED)),
                1,
                TimeUnit.MINUTES);
        threads.shutdownNow();
        assertThat(turns)
                .startsWith("0 at 0", "1 at 0", "2 at 0", "2 at 10", "1 at 30", "0 at 50", "1 at 60")
                .contains("0 at 100", "1 at 100");
    }
}
