package example.game;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyStates;
import org.hantei.engine.BodyType;
import org.hantei.engine.ContactList;
import org.hantei.engine.aabb.AabbWorld;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** A tiny game on aabb alone: follow the pointer, and shove every crate into the burrow. With no display it plays itself. */
public final class Burrow {
    private static final int GOPHER = 0;
    private static final int HOLE = 1;
    private static final int CRATES = 12;

    private final AabbWorld world = AabbWorld.create(Vec.ZERO);
    private final BodyStates states = new BodyStates();
    private final ContactList contacts = new ContactList();
    private final List<BodyDef> bodies = new ArrayList<>();
    private int score;

    private Burrow() {
        add(box(BodyType.DYNAMIC, 60, 240, 40, 40).withMass(20));
        add(box(BodyType.STATIC, 540, 240, 90, 90).withSensor(true));
        for (int side = 0; side < 2; side++) {
            add(box(BodyType.STATIC, 320, 480 * side, 640, 16));
            add(box(BodyType.STATIC, 640 * side, 240, 16, 480));
        }
        for (int crate = 0; crate < CRATES; crate++) {
            add(box(BodyType.DYNAMIC, 200 + 40 * (crate / 3), 200 + 40 * (crate % 3), 20, 20));
        }
        world.read(states);
    }

    private static BodyDef box(BodyType type, double x, double y, double width, double height) {
        return BodyDef.of(type, new Shape.Box(width, height), x, y);
    }

    private void add(BodyDef body) {
        world.add(bodies.size(), body);
        bodies.add(body);
    }

    private void tick(Vec pointer) {
        Vec toward = pointer.minus(new Vec(states.x(GOPHER), states.y(GOPHER)));
        Vec velocity = toward.times(Math.min(8, 200 / Math.max(1, toward.length())));
        world.setVelocity(GOPHER, velocity.x(), velocity.y());
        for (int crate = bodies.size() - CRATES; crate < bodies.size(); crate++) {
            if (world.contains(crate)) {
                world.setVelocity(crate, 0.9 * states.vx(crate), 0.9 * states.vy(crate));
            }
        }
        world.step(1 / 60.0);
        world.read(states);
        world.readContacts(contacts);
        for (int i = 0; i < contacts.size(); i++) {
            if (contacts.first(i) == HOLE) {
                world.remove(contacts.second(i));
                score++;
            }
        }
    }

    private void draw(Graphics graphics) {
        for (int id = bodies.size() - 1; id >= 0; id--) {
            Shape shape = bodies.get(id).shape();
            if (world.contains(id)) {
                graphics.setColor(id == GOPHER ? Color.ORANGE : id == HOLE ? Color.BLACK : Color.GRAY);
                graphics.fillRect((int) (states.x(id) - shape.width() / 2), (int) (states.y(id) - shape.height() / 2), (int) shape.width(), (int) shape.height());
            }
        }
        graphics.drawString(score + " of " + CRATES + " crates", 20, 30);
    }

    private void show() {
        JPanel panel = new JPanel() {
            private static final long serialVersionUID = 1;

            @Override
            protected void paintComponent(Graphics graphics) {
                super.paintComponent(graphics);
                draw(graphics);
            }
        };
        panel.setPreferredSize(new Dimension(640, 480));
        JFrame frame = new JFrame("Burrow");
        frame.add(panel);
        frame.pack();
        frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        frame.setVisible(true);
        new Timer(16, event -> {
            Point pointer = panel.getMousePosition();
            tick(pointer == null ? new Vec(states.x(GOPHER), states.y(GOPHER)) : new Vec(pointer.x, pointer.y));
            panel.repaint();
        }).start();
    }

    public static void main(String[] args) {
        Burrow game = new Burrow();
        if (GraphicsEnvironment.isHeadless()) {
            for (int tick = 0; tick < 300; tick++) {
                game.tick(new Vec(540, 240));
            }
            System.out.println("One run straight at the burrow scored " + game.score + " of " + CRATES + ".");
        } else {
            SwingUtilities.invokeLater(game::show);
        }
    }
}
