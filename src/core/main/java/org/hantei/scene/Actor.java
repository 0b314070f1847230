package org.hantei.scene;

import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;

/**
 * A body in a scene, with what drives it.
 *
 * @param group the name that it shares with its copies: {@code tile} for {@code tile.3}
 */
public record Actor(
        String name,
        String group,
        BodyDef body,
        Hold hold,
        @Nullable Behaviour behaviour,
        Look look,
        Life life) {
    public Actor(String name, String group, BodyDef body, Hold hold, @Nullable Behaviour behaviour, Look look) {
        this(name, group, body, hold, behaviour, look, Life.USUAL);
    }

    /** The damage that kills it, and the ticks after which it is removed anyway. */
    public record Life(double hitPoints, int ticks) {
        public static final Life USUAL = new Life(1, Integer.MAX_VALUE);
    }

    /** Parts of the velocity that are set again before every tick. */
    public record Hold(@Nullable Double vx, @Nullable Double vy) {
        public static final Hold NONE = new Hold(null, null);
    }

    /** How the window draws it. Nothing else takes notice. */
    public enum Look {
        PLAIN,
        GOPHER,
        ENEMY;

        public static Look usualFor(String group) {
            return group.equals("gopher") ? GOPHER : group.equals("enemy") ? ENEMY : PLAIN;
        }
    }

    /** The enemy of the built-in scenes, for a level that brings none of its own. With no target it stands still. */
    public static Actor enemyChasing(@Nullable String target, BodyDef body) {
        Behaviour chase =
                target == null ? null : new Behaviour(new Behaviour.Chase(target), 60, Behaviour.Drive.BLEND, 0.1);
        return new Actor("enemy", "enemy", body, Hold.NONE, chase, Look.ENEMY);
    }

    public static Actor wall(String group, int number, Bounds bounds) {
        Shape box = new Shape.Box(bounds.width(), bounds.height());
        BodyDef body = BodyDef.of(
                BodyType.STATIC, box, bounds.centre().x(), bounds.centre().y());
        return new Actor(group + "." + number, group, body, Hold.NONE, null, Look.PLAIN);
    }

    /** Whether the keys steer it, or it stands in for the player by the name {@code gopher}. */
    public boolean isPlayer() {
        return group.equals("gopher")
                || (behaviour != null
                        && (behaviour.goal() instanceof Behaviour.Player
                                || behaviour.goal() instanceof Behaviour.Flap));
    }

    /** The settings of its character mover, if it has one. */
    public Behaviour.@Nullable Mover mover() {
        return behaviour != null && behaviour.goal() instanceof Behaviour.Player player ? player.mover() : null;
    }

    /** Whether it goes where walls let it, and so is no part of the level: it is dynamic, or has a mover. */
    public boolean isFree() {
        return body.type() == BodyType.DYNAMIC || mover() != null;
    }

    public boolean answersTo(String nameOrGroup) {
        return name.equals(nameOrGroup) || group.equals(nameOrGroup) || isCopyOf(nameOrGroup);
    }

    /** True of {@code bat.3} and {@code bat}. */
    public boolean isCopyOf(String original) {
        return name.startsWith(original) && name.lastIndexOf('.') == original.length();
    }

    public Actor copy(int number, Vec position) {
        return new Actor(name + "." + number, group, body.withPosition(position), hold, behaviour, look, life);
    }

    public Actor renamed(String newName) {
        return new Actor(newName, group, body, hold, behaviour, look, life);
    }

    public Actor withBody(BodyDef newBody) {
        return new Actor(name, group, newBody, hold, behaviour, look, life);
    }

    public Actor withBehaviour(@Nullable Behaviour newBehaviour) {
        return new Actor(name, group, body, hold, newBehaviour, look, life);
    }

    /** The index of its largest solid shape, whose centre stands for the body where the origin may be far from it. */
    public int mainShape() {
        int main = 0;
        for (int index = 1; index < body.shapes().size(); index++) {
            main = solidArea(index) > solidArea(main) ? index : main;
        }
        return main;
    }

    private double solidArea(int index) {
        ShapeDef shape = body.shapes().get(index);
        return shape.sensor() ? -1 : shape.shape().massData().mass();
    }

    /** Its width and height before it is turned. */
    public Vec size() {
        Bounds unturned = body.boundsAt(Vec.ZERO, 0);
        return new Vec(unturned.width(), unturned.height());
    }

    /** Its bounds at the start. */
    public Bounds bounds() {
        return body.boundsAt(body.position(), body.angle());
    }
}
