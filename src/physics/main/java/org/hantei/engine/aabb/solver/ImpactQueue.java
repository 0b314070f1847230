package org.hantei.engine.aabb.solver;

import java.util.Arrays;

/** A binary heap of impacts, earliest first. It recycles them, and breaks ties by the bodies, not by who came first. */
final class ImpactQueue {
    static final class Impact {
        int a;
        int b;
        double order;
        double time;
        double normalX;
        double normalY;
        /** Breaks ties. */
        long rank;

        /** How many impacts had been taken when this was foreseen. If either body has had one since, it is void. */
        int foreseenAfter;

        private boolean precedes(Impact other) {
            return order != other.order ? order < other.order : rank < other.rank;
        }
    }

    private Impact[] heap = new Impact[0];
    private int size;
    private Impact taken = new Impact();

    boolean isEmpty() {
        return size == 0;
    }

    /** An impact to fill in, before {@link #add} is called. */
    Impact blank() {
        if (size == heap.length) {
            heap = Arrays.copyOf(heap, 2 * size + 64);
            for (int i = size; i < heap.length; i++) {
                heap[i] = new Impact();
            }
        }
        return heap[size];
    }

    void add() {
        Impact added = heap[size];
        int place = size++;
        for (; place > 0 && added.precedes(heap[(place - 1) / 2]); place = (place - 1) / 2) {
            heap[place] = heap[(place - 1) / 2];
        }
        heap[place] = added;
    }

    /** The result is good until the next call. */
    Impact removeEarliest() {
        Impact earliest = heap[0];
        Impact last = heap[--size];
        int place = 0;
        for (int child = 1; child < size; child = 2 * place + 1) {
            child += child + 1 < size && heap[child + 1].precedes(heap[child]) ? 1 : 0;
            if (!heap[child].precedes(last)) {
                break;
            }
            heap[place] = heap[child];
            place = child;
        }
        heap[place] = last;
        heap[size] = taken;
        taken = earliest;
        return earliest;
    }
}
