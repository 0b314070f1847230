package org.hantei.engine.aabb;

import java.util.Arrays;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyState;
import org.hantei.engine.BodyType;
import org.hantei.engine.CharacterRegistry;
import org.hantei.engine.OneWay;
import org.hantei.engine.ShapeDef;
import org.hantei.engine.World;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/**
 * The solid bodies around one character, copied out of the world as they are needed. They are held in the character's
 * own frame: it starts at the origin, its down is along y, and lengths are in pixels.
 */
final class Surroundings {
    /** An area that has to grow does so by this much more, to save further searches. */
    private static final double SLACK = 4;

    final World world;
    final NearbyShapes nearby;
    Obstacle[] obstacles = new Obstacle[0];
    int count;
    /** Whether any obstacle is not static. */
    boolean anyMovable;

    /** The bounds of the character's solid shapes. */
    double minX;

    double minY;
    double maxX;
    double maxY;
    /** How far the character's present velocity would take it in the step. */
    double driftX;

    double driftY;
    /** The direction of gravity, which one-way platforms face against. */
    double gravityX;

    double gravityY;
    /** Pixels per unit of the world, and the inverse. */
    double scale;

    double unit;
    double seconds;

    private final CharacterRegistry registry;
    private final Vec worldDown;
    private final PlainBodies plain;
    private final BodyState state = new BodyState();
    private Convex[] parts = {new Convex()};
    private ShapeDef[] partShapes = new ShapeDef[1];
    private int partCount;
    private int character;
    /** Whether the character is one of the {@link PlainBodies}, in a frame whose axes are along the world's. */
    private boolean isPlain;

    private double originX;
    private double originY;
    private double downX;
    private double downY;
    private boolean movesAreFinished;

    /** The area whose obstacles have been copied. */
    private double left;

    private double top;
    private double right;
    private double bottom;

    /** Where {@link #place} found a shape, and the direction of its x axis. */
    private double shapeX;

    private double shapeY;
    private double shapeCos;
    private double shapeSin;

    Surroundings(World world) {
        this.world = world;
        registry = world.characterRegistry();
        worldDown = OneWay.down(world.gravity());
        plain = new PlainBodies(world);
        nearby = new NearbyShapes(world, this);
    }

    /** Starts again, around another character. */
    void centreOn(int id, BodyDef body, Vec down, double newScale, double newSeconds) {
        world.read(id, state);
        originX = state.x();
        originY = state.y();
        downX = down.x();
        downY = down.y();
        scale = newScale;
        unit = 1 / scale;
        seconds = newSeconds;
        gravityX = across(worldDown.x(), worldDown.y());
        gravityY = downward(worldDown.x(), worldDown.y());
        driftX = across(state.vx(), state.vy()) * seconds * scale;
        driftY = downward(state.vx(), state.vy()) * seconds * scale;
        count = partCount = 0;
        anyMovable = movesAreFinished = false;
        left = top = minX = minY = Convex.NEVER;
        right = bottom = maxX = maxY = -Convex.NEVER;
        character = id;
        isPlain = plain.traits(id) != 0 && state.angle() == 0 && downX == 0;
        if (isPlain) {
            setPlain(parts[partCount++], id, 0, 0);
            include(parts[0]);
        }
        for (int i = 0; !isPlain && i < body.shapes().size(); i++) {
            ShapeDef shape = body.shapes().get(i);
            if (!shape.sensor() || body.sensor()) {
                addPart(body, shape);
            }
        }
    }

    private void addPart(BodyDef body, ShapeDef shape) {
        if (partCount == parts.length) {
            parts = Arrays.copyOf(parts, partCount + 1);
            partShapes = Arrays.copyOf(partShapes, partCount + 1);
            parts[partCount] = new Convex();
        }
        Convex part = parts[partCount];
        partShapes[partCount++] = shape;
        place(body, shape);
        part.set(shape.shape(), scale, shapeX, shapeY, shapeCos, shapeSin);
        include(part);
    }

    private void setPlain(Convex part, int id, double x, double y) {
        double[] rows = plain.rows;
        int row = PlainBodies.FIELDS * id;
        part.setAligned(
                x * downY * scale,
                y * downY * scale,
                rows[row + PlainBodies.HALF_X] * scale,
                rows[row + PlainBodies.HALF_Y] * scale,
                rows[row + PlainBodies.RADIUS] * scale);
    }

    private void include(Convex part) {
        minX = Math.min(minX, part.minX);
        minY = Math.min(minY, part.minY);
        maxX = Math.max(maxX, part.maxX);
        maxY = Math.max(maxY, part.maxY);
    }

    /** The component of a vector of the world along this frame's x. */
    double across(double x, double y) {
        return x * downY - y * downX;
    }

    double downward(double x, double y) {
        return x * downX + y * downY;
    }

    /** The x component in the world of a vector of this frame. */
    double worldX(double x, double y) {
        return x * downY + y * downX;
    }

    double worldY(double x, double y) {
        return y * downY - x * downX;
    }

    double pointX(double x, double y) {
        return originX + worldX(x, y) * unit;
    }

    double pointY(double x, double y) {
        return originY + worldY(x, y) * unit;
    }

    /** The furthest that any platform moves in the step. */
    double platformReach() {
        return nearby.platformSpeed() * seconds * scale;
    }

    /** Makes sure of every obstacle that the character can meet while its position stays in an area. */
    void coverPositions(double fromX, double fromY, double toX, double toY) {
        cover(fromX + minX, fromY + minY, toX + maxX, toY + maxY);
    }

    /** Makes sure of every obstacle that reaches an area during the step. New ones are added at the end. */
    void cover(double fromX, double fromY, double toX, double toY) {
        if (fromX >= left && fromY >= top && toX <= right && toY <= bottom) {
            return;
        }
        double slack = left > right ? 0 : SLACK;
        left = Math.min(left, fromX - slack);
        top = Math.min(top, fromY - slack);
        right = Math.max(right, toX + slack);
        bottom = Math.max(bottom, toY + slack);
        double halfX = (right - left) / 2;
        double halfY = (bottom - top) / 2;
        nearby.search(
                pointX(left + halfX, top + halfY),
                pointY(left + halfX, top + halfY),
                (halfX * Math.abs(downY) + halfY * Math.abs(downX)) * unit,
                (halfX * Math.abs(downX) + halfY * Math.abs(downY)) * unit,
                scale);
    }

    /** Whether a body that the world has offered could be an obstacle. It may say yes to one that is not. */
    boolean mayMatter(int id) {
        int traits = isPlain ? plain.traits(id) : 0;
        if (traits == 0 || !plain.meet(id, character)) {
            return traits == 0;
        }
        double[] rows = plain.rows;
        int row = PlainBodies.FIELDS * id;
        double x = (rows[row + PlainBodies.X] - originX) * downY * scale;
        double y = (rows[row + PlainBodies.Y] - originY) * downY * scale;
        double halfX = rows[row + PlainBodies.HALF_X] * scale;
        double halfY = rows[row + PlainBodies.HALF_Y] * scale;
        return (traits & PlainBodies.STATIC) == 0
                || (x + halfX >= left && x - halfX <= right && y + halfY >= top && y - halfY <= bottom);
    }

    /** Copies a body the quick way if it is a plain one that has not turned, and returns whether it is. */
    boolean addIfPlain(int id, boolean isNew) {
        int traits = isPlain ? plain.traits(id) : 0;
        boolean isStatic = (traits & PlainBodies.STATIC) != 0;
        if (traits == 0 || !isNew) {
            return traits != 0;
        }
        int row = PlainBodies.FIELDS * id;
        if (isStatic) {
            state.set(plain.rows[row + PlainBodies.X], plain.rows[row + PlainBodies.Y], 0, 0, 0, 0);
        } else {
            world.read(id, state);
        }
        if (state.angle() != 0) {
            return false;
        }
        BodyDef body = world.definition(id);
        Obstacle obstacle = nextObstacle(body);
        obstacle.describe(id, body, 0, traits);
        obstacle.character = parts[0];
        setPlain(obstacle.part, id, state.x() - originX, state.y() - originY);
        obstacle.region.setDifference(obstacle.part, parts[0]);
        if (!isStatic) {
            addMotion(obstacle);
        }
        return true;
    }

    /** Copies one shape, or one edge of a chain, if it is solid to the character. */
    void add(int id, BodyDef body, int index, int edge) {
        ShapeDef shape = body.shapes().get(index);
        for (int i = 0; i < partCount && !shape.sensor(); i++) {
            if (shape.accepts(isPlain ? world.definition(character).shapes().get(0) : partShapes[i])) {
                Obstacle obstacle = nextObstacle(body);
                obstacle.describe(id, body, index, 0);
                obstacle.character = parts[i];
                world.read(id, state);
                place(body, shape);
                if (shape.shape() instanceof Shape.Chain chain) {
                    Vec from = chain.point(edge);
                    Vec to = chain.point(edge + 1);
                    obstacle.part.setSegment(from.x() * scale, from.y() * scale, to.x() * scale, to.y() * scale);
                    obstacle.part.transform(shapeCos, shapeSin, shapeX, shapeY);
                } else {
                    obstacle.part.set(shape.shape(), scale, shapeX, shapeY, shapeCos, shapeSin);
                }
                obstacle.region.setDifference(obstacle.part, parts[i]);
                if (body.type() != BodyType.STATIC) {
                    addMotion(obstacle);
                }
            }
        }
    }

    private Obstacle nextObstacle(BodyDef body) {
        if (count == obstacles.length) {
            obstacles = Arrays.copyOf(obstacles, 2 * count + 16);
            for (int i = count; i < obstacles.length; i++) {
                obstacles[i] = new Obstacle(body);
            }
        }
        return obstacles[count++];
    }

    /** Only a platform, or a character that has been moved already, is sure to keep its velocity. */
    private void addMotion(Obstacle obstacle) {
        anyMovable = true;
        obstacle.driftX = across(state.vx(), state.vy()) * seconds * scale;
        obstacle.driftY = downward(state.vx(), state.vy()) * seconds * scale;
        if (obstacle.isDynamic) {
            // Any nearer, and the engine would push the body away. In Box2D a circle has no skin.
            int circles = (obstacle.part.isCircle() ? 1 : 0) + (obstacle.character.isCircle() ? 1 : 0);
            obstacle.region.grow(world.restingGap() * scale * (circles == 0 ? 1 : circles == 1 ? 1 / 3.0 : 0));
        }
        obstacle.isCharacter = !obstacle.isDynamic && registry.isCharacter(obstacle.id);
        obstacle.hasMoved = obstacle.isCharacter && registry.movedBy(obstacle.id) != null;
        obstacle.firmness = obstacle.isCharacter ? Obstacle.LOOSE : obstacle.firmness;
        if (obstacle.hasMoved || (!obstacle.isDynamic && !obstacle.isCharacter)) {
            obstacle.moveX = obstacle.driftX;
            obstacle.moveY = obstacle.driftY;
            obstacle.endX = obstacle.region.minX + obstacle.moveX;
            obstacle.endY = obstacle.region.minY + obstacle.moveY;
            if (!obstacle.isCharacter) {
                addTurn(obstacle);
            }
        }
        if (movesAreFinished) {
            obstacle.finishMove();
        }
    }

    /** Expects an obstacle to keep its body's spin as well. */
    void addTurn(Obstacle obstacle) {
        world.read(obstacle.id, state);
        if (Math.abs(state.spin()) > 0) {
            obstacle.turn = state.spin() * seconds;
            obstacle.pivotX = across(state.x() - originX, state.y() - originY) * scale;
            obstacle.pivotY = downward(state.x() - originX, state.y() - originY) * scale;
            obstacle.includeTurn();
        }
    }

    /** From now on, every obstacle is where the step will leave it. Returns whether any has turned. */
    boolean finishMoves() {
        boolean turned = false;
        for (int i = 0; anyMovable && i < count; i++) {
            turned |= obstacles[i].turn != 0;
            obstacles[i].finishMove();
        }
        movesAreFinished = true;
        return turned;
    }

    /** Finds where a shape lies, from its body's state. */
    private void place(BodyDef body, ShapeDef shape) {
        // A library may hold an angle as a float, which would tilt a wall.
        double angle = Math.abs(state.angle() - body.angle()) < 1e-6 ? body.angle() : state.angle();
        double x = state.x() - originX;
        double y = state.y() - originY;
        double cos = angle == 0 ? 1 : StrictMath.cos(angle);
        double sin = angle == 0 ? 0 : StrictMath.sin(angle);
        x += cos * shape.offset().x() - sin * shape.offset().y();
        y += sin * shape.offset().x() + cos * shape.offset().y();
        if (shape.angle() != 0) {
            cos = StrictMath.cos(angle + shape.angle());
            sin = StrictMath.sin(angle + shape.angle());
        }
        shapeX = across(x, y) * scale;
        shapeY = downward(x, y) * scale;
        shapeCos = across(cos, sin);
        shapeSin = downward(cos, sin);
    }
}
