package org.hantei.character;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/**
 * A generated room, 480 px wide and 320 px high, with y down. A body's id is its index, and the characters come first.
 * Each kinematic body after them is a platform, which goes to and fro at its velocity.
 */
record Level(long seed, int characters, List<BodyDef> bodies, double seconds) {
    static final int WIDTH = 480;
    static final int HEIGHT = 320;

    /** Rocks, hills, stairs and ledges, with one character. */
    static Level rocky(long seed) {
        return new Builder(seed).rocks().finish(1);
    }

    /** The same with platforms, and up to four characters. */
    static Level busy(long seed, boolean crates, boolean spin) {
        Builder builder = new Builder(seed).rocks().platforms(spin);
        return (crates ? builder.crates() : builder).finish(1 + builder.random.nextInt(4));
    }

    /** Walls, slopes and one-way ledges on a grid: either as few bodies, or as one body for each cell. */
    static Level onGrid(long seed, boolean tiled) {
        Level merged = new Builder(seed).grid(false).finish(1);
        List<BodyDef> tiles = new ArrayList<>(List.of(merged.bodies.get(0)));
        tiles.addAll(new Builder(seed).grid(true).bodies);
        return tiled ? new Level(seed, 1, tiles, merged.seconds) : merged;
    }

    /** Reflected by the signs of the two factors, and scaled by their size. */
    Level transformed(double factorX, double factorY) {
        UnaryOperator<Vec> map = point -> new Vec(point.x() * factorX, point.y() * factorY);
        double turn = Math.signum(factorX * factorY);
        double scale = Math.abs(factorX);
        UnaryOperator<Shape> mapShape = shape -> switch (shape.kind()) {
            case POLYGON -> new Shape.Polygon(shape.points().stream().map(map).toList());
            case CHAIN -> new Shape.Chain(shape.points().stream().map(map).toList(), false);
            case BOX, CIRCLE, CAPSULE -> shape.scaled(scale);
        };
        return new Level(
                seed,
                characters,
                bodies.stream()
                        .map(body -> body.withEachShape(shape -> shape.withShape(mapShape.apply(shape.shape()))
                                        .withOffset(map.apply(shape.offset()))
                                        .withAngle(turn * shape.angle()))
                                .withPosition(map.apply(body.position()))
                                .withVelocity(map.apply(body.velocity()))
                                .withAngle(turn * body.angle())
                                .withSpin(turn * body.spin())
                                .withSurfaceSpeed(turn * scale * body.surfaceSpeed()))
                        .toList(),
                seconds);
    }

    static BodyDef block(double left, double top, double width, double height) {
        return BodyDef.of(BodyType.STATIC, new Shape.Box(width, height), left + width / 2, top + height / 2);
    }

    static BodyDef polygon(double... xy) {
        List<Vec> points = new ArrayList<>();
        for (int i = 0; i < xy.length; i += 2) {
            points.add(new Vec(xy[i], xy[i + 1]));
        }
        Vec centre = Bounds.around(points).centre();
        return BodyDef.of(BodyType.STATIC, new Shape.Polygon(points), centre.x(), centre.y());
    }

    static List<Hull> hulls(BodyDef body, Vec at, double angle) {
        return body.shapes().stream()
                .filter(shape -> !shape.sensor())
                .flatMap(shape -> shape.hullsAt(at, angle).stream())
                .toList();
    }

    private static final class Builder {
        final long seed;
        final Random random;
        final List<BodyDef> bodies = new ArrayList<>();

        Builder(long seed) {
            this.seed = seed;
            random = new Random(seed * 0x9E3779B97F4A7C15L);
            bodies.add(block(-8, HEIGHT, WIDTH + 16, 4));
            bodies.add(block(-8, -4, WIDTH + 16, 4));
            bodies.add(block(-4, 0, 4, HEIGHT));
            bodies.add(block(WIDTH, 0, 4, HEIGHT));
        }

        Builder rocks() {
            for (int i = random.nextInt(6, 26); i > 0; i--) {
                Shape shape = shape(3, 70);
                double y = HEIGHT - Math.abs(random.nextGaussian()) * 70;
                bodies.add(BodyDef.of(BodyType.STATIC, shape, random.nextDouble(WIDTH), y)
                        .withAngle(random.nextInt(3) == 0 ? 0 : random.nextDouble(7))
                        .withOneWay(random.nextInt(8) == 0)
                        .withSurfaceSpeed(random.nextInt(12) == 0 ? random.nextDouble(-90, 90) : 0));
            }
            if (random.nextBoolean()) {
                List<Vec> points = new ArrayList<>();
                for (double x = -10; x < WIDTH + 70; x += random.nextDouble(6, 60)) {
                    points.add(new Vec(x, HEIGHT - random.nextDouble(2, 30)));
                }
                Vec centre = Bounds.around(points).centre();
                bodies.add(BodyDef.of(BodyType.STATIC, new Shape.Chain(points, false), centre.x(), centre.y()));
            }
            double left = random.nextDouble(WIDTH);
            double tread = random.nextDouble(6, 24);
            double riser = random.nextDouble(2, 9);
            for (int step = random.nextInt(8); step > 0; step--) {
                bodies.add(block(left + step * tread, HEIGHT - step * riser, tread, step * riser));
            }
            return this;
        }

        Builder platforms(boolean spin) {
            for (int i = random.nextInt(1, 5); i > 0; i--) {
                double speed = random.nextInt(4) == 0 ? random.nextDouble(900) : random.nextDouble(150);
                double heading = random.nextBoolean() ? random.nextInt(4) * Math.PI / 2 : random.nextDouble(7);
                Shape shape =
                        switch (random.nextInt(3)) {
                            case 0 -> new Shape.Box(random.nextDouble(2, 12), random.nextDouble(40, 120));
                            case 1 -> new Shape.Box(random.nextDouble(50, 200), random.nextDouble(2, 12));
                            default -> shape(20, 70);
                        };
                bodies.add(
                        BodyDef.of(BodyType.KINEMATIC, shape, random.nextDouble(WIDTH), random.nextDouble(180, HEIGHT))
                                .withVelocity(new Vec(speed, 0).rotated(heading))
                                .withSpin(spin && random.nextInt(3) == 0 ? random.nextDouble(-2, 2) : 0)
                                .withOneWay(random.nextInt(4) == 0));
            }
            return this;
        }

        Builder crates() {
            for (int i = random.nextInt(6); i > 0; i--) {
                addWhereFree(
                        bodies.size(),
                        BodyDef.of(BodyType.DYNAMIC, shape(5, 30), 0, 0).withFriction(0.5));
            }
            return this;
        }

        Builder grid(boolean tiled) {
            int cell = 8 << random.nextInt(3);
            for (int i = random.nextInt(4, 14); i > 0; i--) {
                int kind = random.nextInt(4);
                int columns = random.nextInt(1, 160 / cell);
                int rows = kind == 0 ? 1 : kind == 1 ? columns : random.nextInt(1, 96 / cell);
                double tall = kind == 1 ? cell * (0.5 * random.nextInt(1, 5)) : cell;
                double left = cell * random.nextInt(WIDTH / cell);
                double bottom = HEIGHT - (kind == 1 || kind == 2 ? 0 : cell * random.nextInt(160 / cell));
                if (!tiled) {
                    addCell(kind == 1, left, bottom, columns * cell, rows * tall, kind == 0);
                }
                for (int k = 0; tiled && k < columns * rows; k++) {
                    int column = k % columns;
                    int row = k / columns;
                    if (kind != 1 || row <= column) {
                        addCell(
                                kind == 1 && row == column,
                                left + column * cell,
                                bottom - row * tall,
                                cell,
                                tall,
                                kind == 0);
                    }
                }
            }
            return this;
        }

        private void addCell(boolean slope, double left, double bottom, double width, double height, boolean oneWay) {
            bodies.add(
                    slope
                            ? polygon(left, bottom, left + width, bottom, left + width, bottom - height)
                            : block(left, bottom - height, width, height).withOneWay(oneWay));
        }

        Level finish(int characters) {
            for (int i = 0; i < characters; i++) {
                double width = random.nextBoolean() ? 16 : random.nextDouble(10, 30);
                double height = random.nextBoolean() ? 32 : random.nextDouble(width, 48);
                Shape shape =
                        switch (random.nextInt(8)) {
                            case 0, 1, 2 -> new Shape.Box(width, height);
                            case 3, 4, 5 -> capsule(width, height);
                            case 6 -> new Shape.Circle(width / 2);
                            default -> rock(width, height);
                        };
                addWhereFree(0, BodyDef.of(BodyType.KINEMATIC, List.of(ShapeDef.of(shape)), 0, 0));
            }
            double hertz = random.nextBoolean() ? 30 << random.nextInt(4) : random.nextDouble(30, 240);
            return new Level(seed, characters, List.copyOf(bodies), 1 / hertz);
        }

        /** Above the hills, and near enough to the middle for characters to meet. */
        private void addWhereFree(int index, BodyDef body) {
            for (int tries = 0; ; tries++) {
                Vec at =
                        new Vec(240 + random.nextDouble(-1, 1) * Math.min(200, 60 + tries), random.nextDouble(30, 260));
                Hull hull = Hull.of(body.shape(), at, 0);
                if (bodies.stream()
                        .flatMap(other -> hulls(other, other.position(), other.angle()).stream())
                        .allMatch(other -> other.depth(hull) < -1)) {
                    bodies.add(index, body.withPosition(at));
                    return;
                }
            }
        }

        private Shape shape(double smallest, double largest) {
            double width = random.nextDouble(smallest, largest);
            double height = random.nextDouble(smallest, largest);
            return switch (random.nextInt(6)) {
                case 0 -> new Shape.Circle(width / 2);
                case 1 -> capsule(width, height);
                case 2, 3 -> rock(Math.max(8, width), Math.max(8, height));
                default -> new Shape.Box(width, height);
            };
        }

        /** Box2D refuses a capsule whose straight part is very short. */
        private static Shape capsule(double width, double height) {
            return new Shape.Capsule(width, Math.abs(height - width) < 1 ? width + 1 : height);
        }

        private Shape rock(double width, double height) {
            int corners = random.nextInt(4, 9);
            List<Vec> points = new ArrayList<>();
            for (int i = 0; i < corners; i++) {
                Vec spoke = new Vec(0.5, 0).rotated((i + random.nextDouble(0.4)) * 2 * Math.PI / corners);
                points.add(new Vec(spoke.x() * width, spoke.y() * height));
            }
            return new Shape.Polygon(points);
        }
    }
}
