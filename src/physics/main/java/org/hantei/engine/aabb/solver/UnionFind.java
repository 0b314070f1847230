package org.hantei.engine.aabb.solver;

/** Groups slots into islands. Only slots that have been {@linkplain #isolate isolated} since the last use take part. */
final class UnionFind {
    private int[] parent = new int[0];

    void reserve(int slots) {
        parent = parent.length < slots ? new int[slots] : parent;
    }

    void isolate(int slot) {
        parent[slot] = slot;
    }

    void join(int a, int b) {
        int rootA = root(a);
        int rootB = root(b);
        parent[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
    }

    /** Halves the path on the way. */
    int root(int slot) {
        int at = slot;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }
}
