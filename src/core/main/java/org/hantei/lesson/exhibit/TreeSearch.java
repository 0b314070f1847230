package org.hantei.lesson.exhibit;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.lesson.collision.BoxTree;
import org.hantei.lesson.collision.Hits;
import org.hantei.lesson.collision.Rect;

/** One search of a tree of boxes, shown twice: among the bodies, and on a diagram of the tree below them. */
final class TreeSearch extends Exhibit {
    private static final int BODIES = 32;
    private static final Bounds FIELD = new Bounds(10, 42, 630, 282);
    private static final double DIAGRAM_TOP = 298;
    private static final double LEVEL_HEIGHT = 18;
    private static final double DRIFT = 70;

    final List<BoxTree.Node> tested = new ArrayList<>();
    List<Integer> found = List.of();
    private final boolean aboutSorting;
    private final List<Rect> homes;
    private final List<Rect> bodies;
    private final BoxTree tree;
    private BoxTree.Node root;
    private Rect area = new Rect(250, 120, 90, 70);
    private int ticks;

    TreeSearch(boolean aboutSorting) {
        this.aboutSorting = aboutSorting;
        Random random = new Random(4);
        homes = IntStream.range(0, BODIES)
                .mapToObj(body -> new Rect(
                        FIELD.minX() + random.nextDouble() * (FIELD.width() - 24),
                        FIELD.minY() + random.nextDouble() * (FIELD.height() - 24),
                        10 + random.nextInt(14),
                        10 + random.nextInt(14)))
                .toList();
        bodies = new ArrayList<>(homes);
        tree = new BoxTree(bodies, tested::add);
        root = tree.build(everyBody());
    }

    private static List<Integer> everyBody() {
        return new ArrayList<>(IntStream.range(0, BODIES).boxed().toList());
    }

    @Override
    void switched() {
        ticks = 0;
        IntStream.range(0, BODIES).forEach(body -> bodies.set(body, homes.get(body)));
        root = aboutSorting && !isFixed() ? tree.buildInAnyOrder(everyBody()) : tree.build(everyBody());
        search();
    }

    @Override
    public void tick(Keys keys) {
        area = area.moved(new Vec(keys.x(), keys.y()).times(3)).keptIn(FIELD);
        if (!aboutSorting) {
            double away = DRIFT * Math.sin(++ticks / 120.0);
            IntStream.range(0, BODIES)
                    .forEach(body -> bodies.set(
                            body,
                            homes.get(body)
                                    .moved(new Vec(away, 0).rotated(body))
                                    .keptIn(FIELD)));
            root = isFixed() ? tree.refit(root) : root;
        }
        search();
    }

    private void search() {
        tested.clear();
        found = tree.find(root, area);
    }

    List<Integer> realHits() {
        return everyBody().stream()
                .filter(body -> Hits.byEdges(bodies.get(body), area))
                .toList();
    }

    @Override
    public boolean press(Vec at) {
        drag(at.minus(area.centre()));
        return true;
    }

    @Override
    public void drag(Vec by) {
        area = area.moved(by).keptIn(FIELD);
        search();
    }

    @Override
    public void demonstrate() {
        run(180);
    }

    @Override
    public void draw(Pen pen, Ink ink) {
        for (BoxTree.Node node : tested) {
            boolean entered = Hits.byEdges(node.box(), area);
            pen.outline(
                    node.box().bounds(),
                    entered ? 1.4 : 1,
                    !entered,
                    Ink.faded(entered ? ink.accent() : ink.muted(), 0.7));
        }
        List<Integer> real = realHits();
        for (int body = 0; body < BODIES; body++) {
            pen.box(
                    bodies.get(body).bounds(),
                    found.contains(body) != real.contains(body)
                            ? ink.bad()
                            : real.contains(body) ? ink.good() : ink.body());
        }
        pen.box(area.bounds(), Ink.faded(ink.warm(), 0.2));
        pen.outline(area.bounds(), 2, false, ink.warm());
        drawDiagram(pen, ink, root, new Vec(STAGE.centre().x(), DIAGRAM_TOP), FIELD.width() / 4);
        boolean right = found.size() == real.size() && found.containsAll(real);
        caption(
                pen,
                right
                        ? tested.size() + " tests find the " + real.size() + " in the amber area."
                        : "The tree is wrong about the red bodies.",
                right && tested.size() < BODIES ? ink.good() : ink.bad());
    }

    private void drawDiagram(Pen pen, Ink ink, BoxTree.Node node, Vec at, double spread) {
        boolean entered = tested.contains(node) && Hits.byEdges(node.box(), area);
        for (int side = 0; side < node.children().size(); side++) {
            Vec below = at.plus(new Vec(side == 0 ? -spread : spread, LEVEL_HEIGHT));
            pen.line(at, below, entered ? 1.6 : 1, entered ? ink.accent() : Ink.faded(ink.muted(), 0.25));
            drawDiagram(pen, ink, node.children().get(side), below, spread / 2);
        }
        pen.dot(
                at,
                tested.contains(node) ? 4.5 : 2.5,
                entered
                        ? ink.accent()
                        : tested.contains(node) ? ink.muted() : Ink.mixed(ink.paper(), ink.muted(), 0.35));
    }

    @Override
    public List<Line> lines() {
        return List.of(
                Line.of("Boxes tested: " + tested.size()),
                Line.of("Testing every body would take " + BODIES),
                Line.of("Bodies found: " + found.size()),
                Line.of("Bodies really there: " + realHits().size()));
    }
}
