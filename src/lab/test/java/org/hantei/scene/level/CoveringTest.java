package org.hantei.scene.level;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.TileGrid;

/** Merging cells and splitting polygons leave the same points solid. */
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

    @Property(tries = 200, seed = "1")
    void convexPartsCoverAPolygonOnce(@ForAll long seed) {
        Random random = new Random(seed);
        int corners = random.nextInt(4, 30);
        int winding = random.nextBoolean() ? 1 : -1;
        List<Vec> star = IntStream.range(0, corners)
                .mapToObj(i -> new Vec(random.nextDouble(20, 100), 0).rotated(winding * 2 * Math.PI * i / corners))
                .toList();
        List<List<Vec>> parts = ConvexParts.of(star);
        assertThat(parts)
                .allSatisfy(part -> assertThat(new Shape.Polygon(part).points()).hasSameSizeAs(part));
        for (int probe = 0; probe < 200; probe++) {
            Vec point = new Vec(random.nextDouble(-100, 100), random.nextDouble(-100, 100));
            assertThat(parts.stream().filter(part -> holds(part, point))).hasSize(holds(star, point) ? 1 : 0);
        }
    }

    private static boolean holds(List<Vec> polygon, Vec point) {
        java.awt.geom.Path2D path = new java.awt.geom.Path2D.Double();
        path.moveTo(polygon.get(0).x(), polygon.get(0).y());
        polygon.forEach(corner -> path.lineTo(corner.x(), corner.y()));
        return path.contains(point.x(), point.y());
    }
}
