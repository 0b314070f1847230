package org.hantei.lesson.collision;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/** A bounding volume hierarchy: each node is a box around two smaller nodes, down to leaves that hold one body. */
public final class BoxTree {
    /** A leaf has no children. */
    public record Node(Rect box, List<Node> children, int body) {}

    private final List<Rect> bodies;
    private final Consumer<Node> tested;
    private final List<Integer> hits = new ArrayList<>();

    /** The list may change afterwards, as the bodies move. {@code tested} hears of each node that a search tests. */
    public BoxTree(List<Rect> bodies, Consumer<Node> tested) {
        this.bodies = bodies;
        this.tested = tested;
    }

    public Node buildInAnyOrder(List<Integer> group) {
        if (group.size() == 1) {
            return leaf(group.get(0));
        }
        Node one = buildInAnyOrder(firstHalf(group));
        Node two = buildInAnyOrder(secondHalf(group));
        return around(one, two);
    }

    public Node build(List<Integer> group) {
        if (group.size() == 1) {
            return leaf(group.get(0));
        }
        group.sort(alongLongerSide(group));
        Node one = build(firstHalf(group));
        Node two = build(secondHalf(group));
        return around(one, two);
    }

    public Node refit(Node node) {
        if (node.children().isEmpty()) {
            return leaf(node.body()); // Where it is now.
        }
        Node one = refit(node.children().get(0));
        Node two = refit(node.children().get(1));
        return around(one, two);
    }

    /** The bodies that the tree says are in an area. */
    public List<Integer> find(Node root, Rect area) {
        hits.clear();
        search(root, area);
        return List.copyOf(hits);
    }

    private void search(Node node, Rect area) {
        tested.accept(node);
        if (!Hits.byEdges(node.box(), area)) {
            return; // So nothing inside it can hit.
        }
        if (node.children().isEmpty()) {
            hits.add(node.body());
        }
        for (Node child : node.children()) {
            search(child, area);
        }
    }

    private Node leaf(int body) {
        return new Node(bodies.get(body), List.of(), body);
    }

    private static Node around(Node one, Node two) {
        return new Node(one.box().union(two.box()), List.of(one, two), -1);
    }

    private Comparator<Integer> alongLongerSide(List<Integer> group) {
        Rect all = group.stream().map(bodies::get).reduce(Rect::union).orElseThrow();
        return Comparator.comparingDouble(body -> all.w() > all.h()
                ? bodies.get(body).centre().x()
                : bodies.get(body).centre().y());
    }

    private static List<Integer> firstHalf(List<Integer> group) {
        return new ArrayList<>(group.subList(0, group.size() / 2));
    }

    private static List<Integer> secondHalf(List<Integer> group) {
        return new ArrayList<>(group.subList(group.size() / 2, group.size()));
    }
}
