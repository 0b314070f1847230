package example.starter;

import java.util.Map;
import java.util.TreeMap;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.BodyType;
import org.hantei.engine.ContactList;
import org.hantei.engine.Engine;
import org.hantei.engine.Feature;
import org.hantei.engine.Settings;
import org.hantei.engine.Support;
import org.hantei.engine.World;
import org.hantei.geometry.Vec;

/** The smallest engine: test every pair of boxes, and push those that overlap apart. Copy it and make it yours. */
public final class StarterEngine implements Engine {
    @Override public String id() { return "starter"; }
    @Override public String version() { return "1"; }
    @Override public String description() { return "Every pair of boxes, pushed apart once"; }
    @Override public Support support(Feature feature, Settings settings) { return Support.APPROXIMATED; }
    @Override public World open(Settings settings, Vec gravity) { return new Boxes(gravity); }

    private static final class Box {
        final BodyDef def;
        final double inverseMass;
        Vec at;
        Vec velocity;
        Vec force = Vec.ZERO;

        Box(BodyDef def) {
            this.def = def;
            inverseMass = def.type() == BodyType.DYNAMIC ? 1 / def.mass() : 0;
            at = def.position();
            velocity = def.velocity();
        }
    }

    private static final class Boxes extends World {
        private final TreeMap<Integer, Box> boxes = new TreeMap<>();
        private final Vec gravity;
        private ContactList touching = new ContactList();

        Boxes(Vec gravity) { this.gravity = gravity; }

        @Override protected void onAdd(int id, BodyDef body) { boxes.put(id, new Box(body)); }
        @Override protected void onRemove(int id) { boxes.remove(id); }
        @Override protected void onSetVelocity(int id, double vx, double vy) { boxes.get(id).velocity = new Vec(vx, vy); }
        @Override protected void onApplyForce(int id, double fx, double fy) { boxes.get(id).force = boxes.get(id).force.plus(new Vec(fx, fy)); }
        @Override protected void onTeleport(int id, double x, double y) { boxes.get(id).at = new Vec(x, y); }

        @Override
        protected void onStep(double dt) {
            for (Box box : boxes.values()) {
                Vec acceleration = box.inverseMass == 0 ? Vec.ZERO : gravity.plus(box.force.times(box.inverseMass));
                box.velocity = box.velocity.plus(acceleration.times(dt));
                box.at = box.at.plus(box.velocity.times(dt));
                box.force = Vec.ZERO;
            }
            touching = new ContactList();
            boxes.forEach((id, box) -> boxes.tailMap(id, false).entrySet().forEach(other -> collide(id, box, other)));
        }

        private void collide(int id, Box a, Map.Entry<Integer, Box> other) {
            Box b = other.getValue();
            Vec offset = b.at.minus(a.at);
            double depthX = (a.def.shape().width() + b.def.shape().width()) / 2 - Math.abs(offset.x());
            double depthY = (a.def.shape().height() + b.def.shape().height()) / 2 - Math.abs(offset.y());
            if (depthX <= 0 || depthY <= 0 || !a.def.meets(b.def)) {
                return;
            }
            touching.add(id, other.getKey());
            if (!a.def.sensor() && !b.def.sensor()) {
                Vec normal = depthX < depthY ? new Vec(Math.copySign(1, offset.x()), 0) : new Vec(0, Math.copySign(1, offset.y()));
                double closing = Math.max(0, a.velocity.minus(b.velocity).dot(normal));
                for (Box box : new Box[] {a, b}) {
                    Vec away = normal.times((box == a ? -1 : 1) * box.inverseMass / (a.inverseMass + b.inverseMass));
                    box.at = box.at.plus(away.times(Math.min(depthX, depthY)));
                    box.velocity = box.velocity.plus(away.times(closing));
                }
            }
        }

        @Override
        protected void onRead(BodyStates out) {
            boxes.forEach((id, box) -> out.set(id, box.at.x(), box.at.y(), box.velocity.x(), box.velocity.y(), 0));
        }

        @Override
        protected void onReadContacts(ContactList out) {
            for (int i = 0; i < touching.size(); i++) {
                out.add(touching.first(i), touching.second(i));
            }
        }
    }
}
