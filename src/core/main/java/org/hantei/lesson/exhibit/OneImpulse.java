package org.hantei.lesson.exhibit;

import java.util.List;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.geometry.Vec;
import org.hantei.lesson.collision.Impulses;
import org.hantei.lesson.collision.Impulses.Cart;
import org.jspecify.annotations.Nullable;

/** Two carts collide once, and the impulse's formula is worked through with their numbers. */
final class OneImpulse extends Exhibit {
    private static final double SIDE = 56;
    private static final double TRACK = 168;
    private static final double ARROW_PER_SPEED = 16;
    private static final int TICKS_TO_IMPACT = 45;
    private static final int TICKS_SHOWN = 190;
    /** How far in the carts are when the hit is noticed, in px. It takes them some ticks to come out again. */
    private static final double DEPTH = 14;

    /** The first impulse, with the velocities just after it. */
    record Impact(double closing, double impulse, double velocityA, double velocityB) {}

    final Knob massA = Knob.slider("Mass of A", 1, 10, 1);
    final Knob massB = Knob.slider("Mass of B", 1, 10, 3);
    final Knob speed = Knob.slider("Velocity of A", 1, 6, 4);
    final Knob bounce = Knob.slider("Bounce, %", 0, 100, 50);
    Cart a = new Cart(1, 0, 0);
    Cart b = a;

    @Nullable
    Impact impact;

    private final boolean aboutMass;
    private int ticks;

    OneImpulse(boolean aboutMass) {
        this.aboutMass = aboutMass;
    }

    @Override
    public List<Knob> knobs() {
        return List.of(massA, massB, speed, bounce);
    }

    @Override
    public void adjust() {
        switched();
    }

    @Override
    void switched() {
        b = new Cart(massB.get(), 350, 0);
        a = new Cart(massA.get(), b.x - SIDE + DEPTH - TICKS_TO_IMPACT * speed.get(), speed.get());
        impact = null;
        ticks = 0;
    }

    @Override
    public void tick(Keys keys) {
        if (keys.action() || ticks > TICKS_SHOWN) {
            switched();
        }
        if (impact != null && (isLeaving(a) || isLeaving(b))) {
            ticks++;
            return;
        }
        a.x += a.v;
        b.x += b.v;
        if (++ticks >= TICKS_TO_IMPACT && Math.abs(b.x - a.x) < SIDE) {
            double closing = a.v - b.v;
            double impulse = respond();
            impact = impact == null ? new Impact(closing, impulse, a.v, b.v) : impact;
        }
    }

    /** The picture is held before a cart, or the arrow and the speed ahead of it, would go off the stage. */
    private static boolean isLeaving(Cart cart) {
        double ahead = cart.x + ARROW_PER_SPEED * cart.v;
        return cart.v > 0 ? ahead + SIDE > STAGE.width() : cart.v < 0 && ahead < SIDE;
    }

    private double respond() {
        if (isFixed()) {
            return Impulses.collide(a, b, restitution());
        }
        return aboutMass ? Impulses.withoutMass(a, b, restitution()) : Impulses.evenIfParting(a, b, restitution());
    }

    private double restitution() {
        return bounce.get() / 100.0;
    }

    double momentum() {
        return a.mass * a.v + b.mass * b.v;
    }

    @Override
    public void demonstrate() {
        run(TICKS_TO_IMPACT + 40);
    }

    @Override
    public void draw(Pen pen, Ink ink) {
        pen.box(0, TRACK, STAGE.width(), 4, 0, ink.wall());
        drawCart(pen, ink, b, "B", ink.warm(), TRACK - SIDE - 14);
        drawCart(pen, ink, a, "A", ink.accent(), TRACK - SIDE - 40);
        Impact first = impact;
        boolean massless = aboutMass && !isFixed();
        String j = first == null ? "j" : Line.number(first.impulse());
        String e = Line.number(restitution());
        String closing = Integer.toString(speed.get());
        step(pen, ink, 0, "They close at", closing + " − 0", closing);
        step(
                pen,
                ink,
                1,
                "The impulse j",
                "(1 + " + e + ") × " + closing + " ÷ "
                        + (massless ? "2" : "(1/" + massA.get() + " + 1/" + massB.get() + ")"),
                first == null ? "" : j);
        step(
                pen,
                ink,
                2,
                "A's new velocity",
                closing + " − " + j + (massless ? "" : " ÷ " + massA.get()),
                first == null ? "" : Line.number(first.velocityA()));
        step(
                pen,
                ink,
                3,
                "B's new velocity",
                "0 + " + j + (massless ? "" : " ÷ " + massB.get()),
                first == null ? "" : Line.number(first.velocityB()));
        if (first != null) {
            boolean kept = Math.abs(momentum() - a.mass * speed.get()) < 1e-9;
            boolean parted = Math.abs(b.v - a.v - restitution() * first.closing()) < 1e-9;
            caption(
                    pen,
                    !kept
                            ? "The total momentum has changed, which is wrong."
                            : parted
                                    ? "Momentum is kept, and the bounce is right."
                                    : "More impulses pulled them back, and they stick.",
                    kept && parted ? ink.good() : ink.bad());
        }
    }

    private static void drawCart(Pen pen, Ink ink, Cart cart, String name, int colour, double arrowY) {
        pen.box(cart.x - SIDE / 2, TRACK - SIDE, SIDE, SIDE, 5, Ink.faded(colour, 0.55));
        pen.text(name, new Vec(cart.x, TRACK - SIDE / 2 + 7), 19, Pen.Align.CENTRE, ink.text());
        // The masses run away from each other, so that they stay apart when the carts touch.
        boolean onLeft = name.equals("A");
        pen.text(
                "mass " + Line.number(cart.mass),
                new Vec(cart.x + (onLeft ? 1 : -1) * (SIDE / 2 - 5), TRACK + 22),
                13,
                onLeft ? Pen.Align.RIGHT : Pen.Align.LEFT,
                ink.text());
        Vec tip = new Vec(cart.x + ARROW_PER_SPEED * cart.v, arrowY);
        double head = Math.abs(cart.v) < 0.01 ? 0 : Math.copySign(9, cart.v);
        pen.line(new Vec(cart.x, arrowY), tip, 3, colour);
        pen.polygon(List.of(tip.plus(new Vec(head, 0)), tip.plus(new Vec(0, 6)), tip.plus(new Vec(0, -6))), colour);
        pen.text(
                Line.number(cart.v),
                new Vec(Math.max(cart.x, tip.x() + head) + 7, arrowY + 5),
                14,
                Pen.Align.LEFT,
                ink.text());
    }

    private static void step(Pen pen, Ink ink, int row, String name, String sum, String result) {
        double y = 226 + 44 * row;
        pen.text(name, new Vec(16, y), 16, Pen.Align.LEFT, ink.muted());
        pen.text(sum, new Vec(200, y), 19, Pen.Align.LEFT, ink.text());
        pen.text("= " + (result.isEmpty() ? "?" : result), new Vec(526, y), 19, Pen.Align.LEFT, ink.accent());
    }

    @Override
    public List<Line> lines() {
        return List.of(
                Line.of("Momentum before: " + Line.number(a.mass * speed.get())),
                Line.of("Momentum now: " + Line.number(momentum())),
                Line.of("They should part at " + Line.number(restitution() * speed.get())),
                Line.of(impact == null ? "They have not met yet" : "They part at " + Line.number(b.v - a.v)));
    }
}
