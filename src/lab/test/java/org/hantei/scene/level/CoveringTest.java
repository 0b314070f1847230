package org.hantei.scene.level;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.scene.TileGrid;

/** Merging cells leaves the same points solid. */
class CoveringTest {
    @Property(tries = 300, seed = "1")
    void mergedBoxesCoverEachSolidCellOnceAndNoOther(@ForAll long seed, @ForAll boolean merged) {
        Random random = new Random(seed);
        int columns = random.nextInt(1, 20);
        int[] solid = new int[columns * random.nextInt(1, 20)];
        double density = random.nextDouble();
        BitSet cells = new BitSet();
        for (int cell = 0; cell < solid.length; cell++) {
            solid[cell] = random.nextDouble() < density ? 1 : 0;
            cells.set(cell, solid[cell] == 1);
        }
        int[] covered = new int[solid.length];
        for (Bounds box : new TileGrid(Vec.ZERO, new Vec(1, 1), columns, cells, merged).boxes()) {
            assertThat(box.maxX()).isLessThanOrEqualTo(columns);
            for (int row = (int) box.minY(); row < box.maxY(); row++) {
                for (int column = (int) box.minX(); column < box.maxX(); column++) {
                    covered[row * columns + column]++;
                }
            }
        }
        assertThat(covered).isEqualTo(solid);
    }
}
