package org.hantei.scene;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.hantei.geometry.Vec;
import org.jspecify.annotations.Nullable;

/** A rule of the game, applied between steps. */
public sealed interface Rule {
    /** The body that the rule adds copies of. */
    Optional<Actor> template();

    Rule withTemplate(UnaryOperator<Actor> change);

    /**
     * Adds copies of a body.
     *
     * @param from a body that the copy's position is relative to
     * @param spread how far, on each axis, the seed may move a copy
     * @param aim a name. The copy's position and velocity are turned so that their x axis points at the nearest such body
     * @param fan the angle, in radians, over which the copies of a burst are spaced evenly
     */
    record Spawn(
            Schedule schedule,
            int limit,
            Actor body,
            @Nullable String from,
            Vec spread,
            @Nullable String aim,
            double fan)
            implements Rule {
        @Override
        public Optional<Actor> template() {
            return Optional.of(body);
        }

        @Override
        public Rule withTemplate(UnaryOperator<Actor> change) {
            return new Spawn(schedule, limit, change.apply(body), from, spread, aim, fan);
        }
    }

    /**
     * Fires once when bodies with these two names begin to touch.
     *
     * @param damage the hit points that the second loses
     * @param knockback the impulse that the second is given, in mass * px/s
     */
    record OnContact(
            String first,
            String second,
            boolean removeFirst,
            boolean removeSecond,
            int score,
            double damage,
            double knockback)
            implements Rule {
        @Override
        public Optional<Actor> template() {
            return Optional.empty();
        }

        @Override
        public Rule withTemplate(UnaryOperator<Actor> change) {
            return this;
        }
    }

    /**
     * Fires when a contact removes a body of this name, or takes its last hit point.
     *
     * @param drop placed relative to where the body was, with the given chance
     */
    record OnDeath(String body, @Nullable Actor drop, double chance, int score) implements Rule {
        @Override
        public Optional<Actor> template() {
            return Optional.ofNullable(drop);
        }

        @Override
        public Rule withTemplate(UnaryOperator<Actor> change) {
            return new OnDeath(body, template().map(change).orElse(null), chance, score);
        }
    }
}
