package org.hantei.engine.aabb.solver;

/** One region's solid pairs of one geometry and material: those that have no contact, and those that have. */
record PairKind(PairList candidates, Contacts contacts) {
    static PairKind of(Geometry geometry, Material material, boolean againstWalls) {
        return new PairKind(
                new PairList(geometry, material, againstWalls, false), new Contacts(geometry, material, againstWalls));
    }

    boolean isEmpty() {
        return candidates.count + contacts.count == 0;
    }
}
