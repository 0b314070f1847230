package org.hantei.engine.aabb;

import org.hantei.engine.BadInputException;
import org.hantei.engine.BodyDef;
import org.hantei.engine.Internals;
import org.hantei.engine.Range;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;

/**
 * Converts a game's own unit of length to the pixels that the engine works in. Every tolerance and limit inside the
 * engine is in pixels, so converting at the boundary scales them all.
 */
record Units(double pixelsPerUnit) {
    boolean arePixels() {
        return pixelsPerUnit == 1;
    }

    double pixels(double units) {
        return units * pixelsPerUnit;
    }

    /** Converts a value, or refuses one that is outside a range of pixels. */
    double pixels(String what, Range range, double units) {
        double pixels = pixels(units);
        if (pixels < range.min() || pixels > range.max()) {
            new Range(units(range.min()), units(range.max())).check(what, units);
        }
        return pixels;
    }

    Vec pixels(String what, Range range, Vec units) {
        return new Vec(pixels(what, range, units.x()), pixels(what, range, units.y()));
    }

    BodyDef pixels(BodyDef body) {
        if (arePixels()) {
            return body;
        }
        BodyDef placed = body.withPosition(pixels("a position", Range.POSITION, body.position()))
                .withVelocity(pixels("a velocity", Range.SPEED, body.velocity()))
                .withSurfaceSpeed(pixels("a surface speed", Range.SPEED, body.surfaceSpeed()));
        try {
            return placed.scaled(pixelsPerUnit);
        } catch (IllegalArgumentException refusal) {
            throw new BadInputException("at pixelsPerUnit=" + Range.plain(pixelsPerUnit) + ", " + refusal.getMessage());
        }
    }

    double units(double pixels) {
        return arePixels() ? pixels : pixels / pixelsPerUnit;
    }

    private Vec units(double x, double y) {
        return new Vec(units(x), units(y));
    }

    /** An observer that takes pixels, and tells the given one in the game's units. */
    Internals.Observer converting(Internals.Observer observer) {
        return new Internals.Observer() {
            @Override
            public void contact(Vec point, Vec normal) {
                observer.contact(units(point.x(), point.y()), normal);
            }

            @Override
            public void candidate(int a, int b) {
                observer.candidate(a, b);
            }

            @Override
            public void structure(Bounds box) {
                observer.structure(
                        new Bounds(units(box.minX()), units(box.minY()), units(box.maxX()), units(box.maxY())));
            }

            @Override
            public void sleeper(int id) {
                observer.sleeper(id);
            }
        };
    }
}
