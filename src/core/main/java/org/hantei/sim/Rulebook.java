package org.hantei.sim;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.engine.ContactList;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Rule;

/** Applies a scene's rules, and keeps the score and each body's hit points and lifetime. */
final class Rulebook {
    private record Member(int id, Actor actor) {}

    private final List<Rule.Spawn> spawns;
    private final List<Rule.OnContact> contactRules;
    private final List<Rule.OnDeath> deathRules;
    private final Actors actors;
    private final Drivers drivers;
    private final Random random;
    private final IdentityHashMap<Actor, Double> damageTaken = new IdentityHashMap<>();
    private final Map<Long, List<Member>> expiringByTick = new HashMap<>();
    private final List<Actor> drops = new ArrayList<>();
    private int dropsMade;
    private long score;

    Rulebook(List<Rule> rules, Actors actors, Drivers drivers, long seed) {
        spawns = only(Rule.Spawn.class, rules);
        contactRules = only(Rule.OnContact.class, rules);
        deathRules = only(Rule.OnDeath.class, rules);
        this.actors = actors;
        this.drivers = drivers;
        random = Seeds.random(seed);
    }

    private static <T> List<T> only(Class<T> kind, List<Rule> rules) {
        return rules.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    boolean needsContacts() {
        return !contactRules.isEmpty();
    }

    long score() {
        return score;
    }

    /** Notes a body that has been added before this tick. */
    void added(int id, Actor actor, int tick) {
        if (actor.life().ticks() != Actor.Life.USUAL.ticks()) {
            expiringByTick
                    .computeIfAbsent((long) tick + actor.life().ticks(), absent -> new ArrayList<>())
                    .add(new Member(id, actor));
        }
    }

    /** Removes the bodies whose lifetime is up before this tick. */
    void expire(int tick) {
        List<Member> expiring = expiringByTick.isEmpty() ? null : expiringByTick.remove((long) tick);
        if (expiring != null) {
            expiring.stream().filter(this::isPresent).forEach(this::remove);
        }
    }

    /** Adds the last tick's drops, and the copies that are due before this tick. */
    void spawn(int tick, Consumer<Actor> add) {
        drops.forEach(add);
        drops.clear();
        for (Rule.Spawn rule : spawns) {
            if (rule.schedule().isDue(tick)) {
                long first = rule.schedule().before(tick);
                for (int copy = 0; copy < rule.schedule().burst() && first + copy < rule.limit(); copy++) {
                    spawn(rule, (int) first + copy, copy, add);
                }
            }
        }
    }

    /** Nothing comes from a body that is gone, or is aimed at one. */
    private void spawn(Rule.Spawn rule, int number, int inBurst, Consumer<Actor> add) {
        Vec offset = new Vec(
                rule.spread().x() * (2 * random.nextDouble() - 1), rule.spread().y() * (2 * random.nextDouble() - 1));
        int source = rule.from() == null ? -1 : actors.newest(rule.from()).orElse(-1);
        if (rule.from() != null && source < 0) {
            return;
        }
        BodyDef body = rule.body().body();
        Vec origin = source < 0 ? Vec.ZERO : actors.position(source);
        double turn = rule.fan() * ((inBurst + 0.5) / rule.schedule().burst() - 0.5);
        if (rule.aim() != null) {
            Vec muzzle = source < 0 ? body.position().plus(offset) : origin;
            int target = actors.nearest(actors.group(rule.aim()), muzzle.x(), muzzle.y(), source);
            if (target < 0) {
                return;
            }
            Vec toTarget = actors.position(target).minus(muzzle);
            turn += StrictMath.atan2(toTarget.y(), toTarget.x());
        }
        Vec place = source < 0 ? body.position() : body.position().rotated(turn);
        Actor turned = turn == 0 || body.type() == BodyType.STATIC
                ? rule.body()
                : rule.body().withBody(body.withVelocity(body.velocity().rotated(turn)));
        add.accept(turned.copy(number, origin.plus(place).plus(offset)));
    }

    /** A body removed by one contact takes no part in later ones, so one shot kills one enemy. */
    void answer(ContactList met) {
        for (int pair = 0; pair < met.size(); pair++) {
            int a = met.first(pair);
            int b = met.second(pair);
            Actor first = actors.actor(a);
            Actor second = actors.actor(b);
            for (int i = 0; first != null && second != null && i < contactRules.size(); i++) {
                Rule.OnContact rule = contactRules.get(i);
                if (first.answersTo(rule.first()) && second.answersTo(rule.second())) {
                    apply(rule, new Member(a, first), new Member(b, second));
                } else if (second.answersTo(rule.first()) && first.answersTo(rule.second())) {
                    apply(rule, new Member(b, second), new Member(a, first));
                }
            }
        }
    }

    private void apply(Rule.OnContact rule, Member first, Member second) {
        score += rule.score();
        if (rule.removeFirst()) {
            kill(first);
        }
        if (rule.removeSecond() || (rule.damage() > 0 && isPresent(second) && isFatal(rule.damage(), second.actor))) {
            kill(second);
        }
        BodyDef struck = second.actor.body();
        if (rule.knockback() > 0 && isPresent(second) && struck.type() == BodyType.DYNAMIC) {
            Vec away = directionOfBlow(first, second);
            double length = away.length();
            drivers.knock(
                    second.id, second.actor, away.times(length == 0 ? 0 : rule.knockback() / struck.mass() / length));
        }
    }

    private boolean isFatal(double damage, Actor victim) {
        return damageTaken.merge(victim, damage, Double::sum) >= victim.life().hitPoints();
    }

    /** A fast sensor may be past its victim's centre by now, and a solid body may have bounced. */
    private Vec directionOfBlow(Member striker, Member victim) {
        Vec velocity = actors.velocity(striker.id);
        return striker.actor.body().sensor()
                        && velocity.length() > actors.velocity(victim.id).length()
                ? velocity
                : actors.position(victim.id).minus(actors.position(striker.id));
    }

    private void kill(Member victim) {
        if (!isPresent(victim)) {
            return;
        }
        remove(victim);
        for (Rule.OnDeath rule : deathRules) {
            Actor drop = rule.drop();
            if (victim.actor.answersTo(rule.body())) {
                score += rule.score();
                if (drop != null && random.nextDouble() < rule.chance()) {
                    drops.add(drop.copy(
                            dropsMade++,
                            actors.position(victim.id).plus(drop.body().position())));
                }
            }
        }
    }

    private void remove(Member member) {
        actors.remove(member.id);
        damageTaken.remove(member.actor);
    }

    private boolean isPresent(Member member) {
        return actors.holds(member.id, member.actor);
    }
}
