package org.hantei.sim;

import java.util.Random;
import org.hantei.engine.BodyStates;
import org.hantei.engine.World;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Behaviour;
import org.hantei.scene.Scene;
import org.hantei.scene.crowd.Track;
import org.jspecify.annotations.Nullable;

/** Works out one body's command for a tick from its behaviour and its hold, and later gives it to the engine. */
final class Driver {
    /** A platformer's scripted player jumps at a point on its route that is this many pixels above it. */
    private static final double JUMP_FOR = 16;

    /** A patrol turns back after this many ticks at under a fifth of its speed. */
    private static final int PATIENCE = 12;

    /** What is left of a knockback after a tick, on a body whose velocity is set. */
    private static final double KNOCK_KEPT = 0.85;

    final int id;

    private final Actor actor;
    private final Actors actors;
    private final BodyStates states;
    private final Actors.@Nullable Group quarry;
    private final @Nullable Pursuit pursuit;
    private final @Nullable Footing footing;
    private final @Nullable Track track;
    private final @Nullable Random random;
    private @Nullable MovedPlayer moved;
    private @Nullable Vec knock;
    private int age;
    private int direction;
    private int ticksBlocked;
    private double carriedAt;
    private double wantedX;
    private double wantedY;
    private double velocityX;
    private double velocityY;
    private double forceX;
    private double forceY;
    private boolean setsVelocity;

    /** Each wanderer has a generator of its own, so that its turns do not depend on who else is alive. */
    Driver(int id, Actor actor, Actors actors, @Nullable Pursuit pursuit, long seed) {
        this.id = id;
        this.actor = actor;
        this.actors = actors;
        this.pursuit = pursuit;
        states = actors.states();
        Behaviour behaviour = actor.behaviour();
        Behaviour.Goal goal = behaviour == null ? null : behaviour.goal();
        quarry = goal instanceof Behaviour.Chase chase ? actors.group(chase.target()) : null;
        footing = walks(actor) ? new Footing(id, actor.body(), actors) : null;
        track = trackOf(goal, actor.body().position());
        random = goal instanceof Behaviour.Wander
                ? Seeds.random(seed * 31 + actor.name().hashCode())
                : null;
        direction = id % 2 == 0 ? 1 : -1;
    }

    static boolean isNeededBy(Actor actor) {
        return actor.behaviour() != null || !actor.hold().equals(Actor.Hold.NONE);
    }

    /** Whether it moves along the ground, and so must be told what it touches. */
    public static boolean walks(Actor actor) {
        Behaviour behaviour = actor.behaviour();
        return behaviour != null
                && actor.mover() == null
                && (behaviour.goal() instanceof Behaviour.Patrol
                        || (behaviour.goal() instanceof Behaviour.Player player && player.jump() > 0));
    }

    private static @Nullable Track trackOf(Behaviour.@Nullable Goal goal, Vec start) {
        if (goal instanceof Behaviour.FollowPath path) {
            return Track.through(start, path.points(), path.loop());
        }
        if (goal instanceof Behaviour.Player player) {
            return player.route().isEmpty() ? null : Track.through(start, player.route(), true);
        }
        return goal instanceof Behaviour.Orbit orbit ? Track.circle(start, orbit.centre()) : null;
    }

    /** Gives the body the character mover that its behaviour asks for, and returns that. */
    MovedPlayer attachMover(World world, Behaviour.Mover settings) {
        moved = new MovedPlayer(world, id, settings, jumpSpeed() > 0);
        return moved;
    }

    private double jumpSpeed() {
        Behaviour behaviour = actor.behaviour();
        return behaviour != null && behaviour.goal() instanceof Behaviour.Player player ? player.jump() : 0;
    }

    /** Comes before {@link #steer}, for each pair of shapes by which this body touches another. */
    void touch(int shape, int other, int otherShape) {
        if (footing != null) {
            footing.touch(shape, other, otherShape);
        }
    }

    void knock(Vec velocity) {
        knock = knock == null ? velocity : knock.plus(velocity);
    }

    @Nullable
    Vec waypoint() {
        return pursuit == null ? null : pursuit.goalOf(id);
    }

    boolean isCutOff() {
        return pursuit != null && pursuit.isCutOff(id);
    }

    void steer(Input input) {
        velocityX = moved == null ? states.vx(id) : moved.vx;
        velocityY = moved == null ? states.vy(id) : moved.vy;
        setsVelocity = false;
        Behaviour behaviour = actor.behaviour();
        if (behaviour != null && behaviour.goal() instanceof Behaviour.Flap flap) {
            setsVelocity = input.playing() ? input.y() < 0 : states.y(id) > flap.below();
            velocityY = setsVelocity ? -behaviour.speed() : velocityY;
        } else if (behaviour != null && footing != null) {
            walk(behaviour, footing, input);
            footing.clear();
        } else if (behaviour != null && moved != null && jumpSpeed() > 0) {
            boolean wantsUp = run(behaviour, input, 0);
            wantedY = velocityY;
            drive(behaviour);
            velocityY = wantsUp && moved.isGrounded() ? -jumpSpeed() : velocityY;
            moved.drops = input.playing() && input.y() > 0;
        } else if (behaviour != null) {
            want(behaviour, input);
            drive(behaviour);
        }
        if (knock != null) {
            recoil(knock, behaviour);
        }
        hold(actor.hold());
        if (moved != null) {
            moved.vx = velocityX;
            moved.vy = velocityY;
            setsVelocity = false;
        }
        age++;
    }

    void command(CommandQueue commands) {
        if (setsVelocity) {
            commands.setVelocity(id, velocityX, velocityY);
        }
        if (forceX != 0 || forceY != 0) {
            commands.applyForce(id, forceX, forceY);
        }
    }

    private void want(Behaviour behaviour, Input input) {
        double speed = behaviour.speed();
        if (quarry != null) {
            chase(quarry, speed);
        } else if (input.playing() && behaviour.goal() instanceof Behaviour.Player) {
            head(input.x(), input.y(), speed);
        } else if (track != null) {
            double distance = speed * (age + 1) * Scene.TICK_SECONDS;
            double x = track.x(distance) - states.x(id);
            double y = track.y(distance) - states.y(id);
            head(x, y, Math.min(speed, Math.sqrt(x * x + y * y) / Scene.TICK_SECONDS));
        } else if (random != null && behaviour.goal() instanceof Behaviour.Wander wander) {
            if (age % wander.every() == 0) {
                Vec heading = new Vec(1, 0).rotated(2 * Math.PI * random.nextDouble());
                head(heading.x(), heading.y(), speed);
            }
        } else {
            head(0, 0, 0);
        }
    }

    private void chase(Actors.Group targets, double speed) {
        Vec goal = waypoint();
        if (goal != null) {
            head(goal.x() - states.x(id), goal.y() - states.y(id), speed);
            return;
        }
        int nearest = actors.nearest(targets, states.x(id), states.y(id), id);
        if (nearest < 0) {
            head(0, 0, 0);
        } else {
            head(states.x(nearest) - states.x(id), states.y(nearest) - states.y(id), speed);
        }
    }

    private void head(double x, double y, double speed) {
        double length = Math.sqrt(x * x + y * y);
        double scale = length == 0 ? 0 : speed / length;
        wantedX = x * scale;
        wantedY = y * scale;
    }

    private void drive(Behaviour behaviour) {
        if (behaviour.drive() == Behaviour.Drive.FORCE) {
            forceX = (wantedX - velocityX) * behaviour.rate() / Scene.TICK_SECONDS;
            forceY = (wantedY - velocityY) * behaviour.rate() / Scene.TICK_SECONDS;
        } else {
            boolean blend = behaviour.drive() == Behaviour.Drive.BLEND;
            velocityX = blend ? velocityX + (wantedX - velocityX) * behaviour.rate() : wantedX;
            velocityY = blend ? velocityY + (wantedY - velocityY) * behaviour.rate() : wantedY;
            setsVelocity = true;
        }
    }

    /** Only x is driven, and relative to the ground. Gravity has y, except for a jump from something solid underfoot. */
    private void walk(Behaviour behaviour, Footing ground, Input input) {
        Vec platform = ground.platformVelocity();
        boolean wantsUp = false;
        if (behaviour.goal() instanceof Behaviour.Patrol) {
            patrol(behaviour.speed(), ground);
        } else {
            wantsUp = run(behaviour, input, platform.x());
        }
        // A runner drags a loose body along, so adding that body's speed to its own would feed back.
        double carried = platform.x() + (wantedX == 0 ? ground.looseVelocity() : 0);
        if (ground.isGrounded() && platform.x() != 0) {
            velocityX += platform.x() - carriedAt;
        }
        carriedAt = ground.isGrounded() ? platform.x() : carriedAt;
        wantedX += carried;
        wantedY = velocityY;
        drive(behaviour);
        double rising = Math.min(0, platform.y());
        if (wantsUp && ground.isGrounded() && velocityY - rising > -jumpSpeed() / 2) {
            velocityY = rising - jumpSpeed();
            setsVelocity = true;
        }
    }

    /** Chooses a player's speed along its ground, and returns whether it wants to jump. */
    private boolean run(Behaviour behaviour, Input input, double groundSpeed) {
        if (input.playing() || track == null) {
            head(input.playing() ? input.x() : 0, 0, behaviour.speed());
            return input.y() < 0;
        }
        double distance = behaviour.speed() * (age + 1) * Scene.TICK_SECONDS;
        double ahead = (track.x(distance) - states.x(id)) / Scene.TICK_SECONDS - groundSpeed;
        wantedX = Math.max(-behaviour.speed(), Math.min(behaviour.speed(), ahead));
        return track.y(distance) < states.y(id) - JUMP_FOR;
    }

    private void patrol(double speed, Footing ground) {
        double pace = (velocityX - ground.platformVelocity().x()) * direction;
        ticksBlocked = pace < speed / 5 ? ticksBlocked + 1 : 0;
        if (ticksBlocked > PATIENCE || ground.isAtLedge(direction)) {
            direction = -direction;
            ticksBlocked = 0;
        }
        wantedX = direction * speed;
    }

    /** A velocity that is set forgets a knock at once, so there the knock is kept and dies away. */
    private void recoil(Vec velocity, @Nullable Behaviour behaviour) {
        velocityX += velocity.x();
        velocityY += velocity.y();
        setsVelocity = true;
        boolean forgets = behaviour != null
                && behaviour.drive() == Behaviour.Drive.SET
                && !(behaviour.goal() instanceof Behaviour.Flap);
        knock = forgets && velocity.length() > 1
                ? new Vec(velocity.x(), footing == null ? velocity.y() : 0).times(KNOCK_KEPT)
                : null;
    }

    private void hold(Actor.Hold hold) {
        Double heldX = hold.vx();
        Double heldY = hold.vy();
        velocityX = heldX == null ? velocityX : heldX;
        velocityY = heldY == null ? velocityY : heldY;
        setsVelocity |= heldX != null || heldY != null;
    }
}
