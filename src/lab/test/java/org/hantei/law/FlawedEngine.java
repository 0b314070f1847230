package org.hantei.law;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.BodyType;
import org.hantei.engine.ContactList;
import org.hantei.engine.Engine;
import org.hantei.engine.Entrant;
import org.hantei.engine.Feature;
import org.hantei.engine.Hits;
import org.hantei.engine.QueryableWorld;
import org.hantei.engine.Setting;
import org.hantei.engine.Settings;
import org.hantei.engine.Support;
import org.hantei.engine.World;
import org.hantei.engine.aabb.AabbWorld;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** The hand-written engine with one flaw, of a kind that some law must find. */
final class FlawedEngine implements Engine {
    enum Flaw {
        SPEEDS_UP,
        DRAG,
        WIND,
        SHAKES,
        HIDES_CONTACTS,
        DRIFTS_FAR_OUT,
        PUSHES_THE_LAST_BODY,
        PUSHES_IF_ANY_IS_DAMPED,
        GAPS_BETWEEN_WALLS,
        SHRINKS_LATE_BODIES,
        SHRINKS_SOME_MASSES
    }

    static Entrant with(String flaw) {
        Engine engine = new FlawedEngine();
        return new Entrant("flawed:flaw=" + flaw, engine, new Settings(engine, "flaw=" + flaw));
    }

    @Override
    public String id() {
        return "flawed";
    }

    @Override
    public String version() {
        return "1";
    }

    @Override
    public String description() {
        return "Breaks a law on request";
    }

    @Override
    public List<Setting> settings() {
        return List.of(Setting.choice("flaw", Flaw.WIND, "what is wrong"));
    }

    @Override
    public Support support(Feature feature, Settings settings) {
        return feature == Feature.COMPOUND_BODIES
                ? Support.UNSUPPORTED
                : Entrant.parse("aabb").support(feature);
    }

    @Override
    public World open(Settings settings, Vec gravity) {
        return new FlawedWorld(this, settings, AabbWorld.create(gravity, "sleep=false"));
    }

    private static final class FlawedWorld extends QueryableWorld {
        private final Flaw flaw;
        private final World inner;
        private final BodyStates states = new BodyStates();
        private final List<Integer> dynamic = new ArrayList<>();
        private boolean anyDamped;
        private int steps;

        FlawedWorld(Engine engine, Settings settings, World inner) {
            super(engine, settings);
            flaw = settings.choice("flaw", Flaw.class);
            this.inner = inner;
        }

        @Override
        protected void onAdd(int id, BodyDef body) {
            boolean moves = body.type() == BodyType.DYNAMIC;
            if (moves) {
                dynamic.add(id);
            }
            anyDamped |= body.damping() > 0;
            if (flaw == Flaw.GAPS_BETWEEN_WALLS && !moves && body.shape() instanceof Shape.Box box) {
                inner.add(
                        id,
                        body.withShape(new Shape.Box(Math.max(1, box.width() - 12), Math.max(1, box.height() - 1))));
                return;
            }
            boolean shrunk = (flaw == Flaw.SHRINKS_LATE_BODIES && id > 40)
                    || (flaw == Flaw.SHRINKS_SOME_MASSES && Math.getExponent(body.mass()) % 2 == 1);
            inner.add(id, shrunk && moves ? body.scaled(0.6) : body);
        }

        @Override
        protected void onStep(double seconds) {
            inner.step(seconds);
            inner.read(states);
            steps++;
            for (int id : dynamic) {
                Vec change = change(id, new Vec(states.vx(id), states.vy(id)));
                inner.setVelocity(id, states.vx(id) + change.x(), states.vy(id) + change.y());
            }
        }

        private Vec change(int id, Vec velocity) {
            Vec gust = new Vec(10, 0);
            return switch (flaw) {
                case SPEEDS_UP -> velocity.times(0.01);
                case DRAG -> velocity.times(-0.02);
                case WIND -> gust;
                case SHAKES -> new Vec(0, steps % 5 == 0 ? -100 : 0);
                case DRIFTS_FAR_OUT -> Math.abs(states.x(id)) > 1000 ? gust : Vec.ZERO;
                case PUSHES_THE_LAST_BODY -> contains(id + 1) ? Vec.ZERO : gust;
                case PUSHES_IF_ANY_IS_DAMPED -> anyDamped ? gust : Vec.ZERO;
                default -> Vec.ZERO;
            };
        }

        @Override
        protected void onRemove(int id) {
            dynamic.remove(Integer.valueOf(id));
            inner.remove(id);
        }

        @Override
        protected void onSetVelocity(int id, double vx, double vy) {
            inner.setVelocity(id, vx, vy);
        }

        @Override
        protected void onApplyForce(int id, double fx, double fy) {
            inner.applyForce(id, fx, fy);
        }

        @Override
        protected void onTeleport(int id, double x, double y) {
            inner.teleport(id, x, y);
        }

        @Override
        protected void onRead(BodyStates out) {
            inner.read(out);
        }

        @Override
        protected void onReadContacts(ContactList out) {
            if (flaw != Flaw.HIDES_CONTACTS) {
                inner.readContacts(out);
            }
        }

        @Override
        protected void onFindInBox(double minX, double minY, double maxX, double maxY, Hits out) {
            IntStream.of(inner.asQueries().bodiesIn(new Bounds(minX, minY, maxX, maxY)))
                    .forEach(out::add);
        }

        @Override
        protected void onFindInCircle(double x, double y, double radius, Hits out) {
            IntStream.of(inner.asQueries().bodiesWithin(new Vec(x, y), radius)).forEach(out::add);
        }

        @Override
        protected void onCastRay(double fromX, double fromY, double toX, double toY, Hits out) {
            add(inner.asQueries().castRay(new Vec(fromX, fromY), new Vec(toX, toY), out::accepts), out);
        }

        @Override
        protected void onCastShape(Shape shape, double fromX, double fromY, double toX, double toY, Hits out) {
            add(inner.asQueries().castShape(shape, new Vec(fromX, fromY), new Vec(toX, toY), out::accepts), out);
        }

        private static void add(Optional<RayHit> found, Hits out) {
            found.ifPresent(hit -> out.add(
                    hit.id(),
                    hit.fraction(),
                    hit.point().x(),
                    hit.point().y(),
                    hit.normal().x(),
                    hit.normal().y()));
        }
    }
}
