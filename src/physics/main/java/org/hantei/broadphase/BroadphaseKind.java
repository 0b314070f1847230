package org.hantei.broadphase;

/** The algorithms, by the names that settings use. */
public enum BroadphaseKind {
    NAIVE,
    SAP,
    GRID,
    QUADTREE,
    TREE;

    /** A fresh instance. Only the grid uses {@code cellSize}; 0 lets it choose. */
    public Broadphase create(double cellSize) {
        return switch (this) {
            case NAIVE -> new AllPairs();
            case SAP -> new SweepAndPrune();
            case GRID -> new Grid(cellSize);
            case QUADTREE -> new Quadtree();
            case TREE -> new DynamicTree();
        };
    }
}
