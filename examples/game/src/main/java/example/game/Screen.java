package example.game;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.BitSet;
import java.util.List;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.Timer;
import org.hantei.engine.BodyDef;
import org.hantei.engine.BodyType;
import org.hantei.geometry.Hull;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;

/** The window and the keys. */
final class Screen {
    private static final Color SKY = new Color(0xE4F1F7);
    private static final Color EARTH = new Color(0x6E8B5A);
    private static final Color WOOD = new Color(0xB08A5B);
    private static final Color FUR = new Color(0xE08A2E);
    private static final Color BRICK = new Color(0xB5533C);
    private static final Color SHELL = new Color(0x3B3355);
    private static final Color SHADOW = new Color(0, 0, 0, 70);

    private final Game game = new Game();
    private final BitSet held = new BitSet();

    void show() {
        JPanel panel = new JPanel() {
            private static final long serialVersionUID = 1;

            @Override
            protected void paintComponent(Graphics graphics) {
                super.paintComponent(graphics);
                draw((Graphics2D) graphics);
            }
        };
        panel.setBackground(SKY);
        panel.setPreferredSize(new Dimension(Level.WIDTH, Level.HEIGHT));
        JFrame frame = new JFrame("Burrow");
        frame.add(panel);
        frame.pack();
        frame.setResizable(false);
        frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        frame.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                held.set(event.getKeyCode());
            }

            @Override
            public void keyReleased(KeyEvent event) {
                held.clear(event.getKeyCode());
            }
        });
        frame.setVisible(true);
        new Timer(16, event -> {
            tick();
            panel.repaint();
        }).start();
    }

    private void tick() {
        if (held.get(KeyEvent.VK_R)) {
            game.rewind();
        } else {
            int run = (held.get(KeyEvent.VK_RIGHT) ? 1 : 0) - (held.get(KeyEvent.VK_LEFT) ? 1 : 0);
            game.tick(new Game.Keys(run, held.get(KeyEvent.VK_UP), held.get(KeyEvent.VK_DOWN)));
        }
    }

    private void draw(Graphics2D graphics) {
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        for (int id = Level.BODIES.size() - 1; id >= 0; id--) {
            if (game.world.contains(id)) {
                BodyDef body = game.world.definition(id);
                boolean wooden = body.oneWay() || body.type() == BodyType.DYNAMIC;
                graphics.setColor(id == Level.GOPHER ? FUR : id == Level.BEETLE ? SHELL : Level.isBrick(id) ? BRICK : wooden ? WOOD : EARTH);
                graphics.fill(outline(body, new Vec(game.states.x(id), game.states.y(id))));
            }
        }
        graphics.setColor(SHADOW);
        game.groundBelow().ifPresent(hit -> graphics.fill(new Ellipse2D.Double(hit.point().x() - 9, hit.point().y() - 1, 18, 4)));
        graphics.setColor(Color.DARK_GRAY);
        graphics.drawString(game.score() + " of " + Level.BEST_SCORE + ": bump the bricks, and stomp the beetle", 20, 28);
        graphics.drawString("Left and right run, up jumps, down drops through a plank. Hold R to turn back time.", 20, 48);
    }

    private static Path2D outline(BodyDef body, Vec centre) {
        List<Vec> points = body.shape() instanceof Shape.Chain chain
                ? chain.points().stream().map(centre::plus).toList()
                : Hull.of(body.shape(), centre, body.angle()).outline();
        Path2D path = new Path2D.Double();
        path.moveTo(points.get(0).x(), points.get(0).y());
        points.forEach(point -> path.lineTo(point.x(), point.y()));
        return path;
    }
}
