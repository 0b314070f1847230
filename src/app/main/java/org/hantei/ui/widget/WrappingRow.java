package org.hantei.ui.widget;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.HPos;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/**
 * A row that starts a new line when its children no longer fit at their preferred widths. Unlike a {@code FlowPane}, it
 * gives a line's spare width to the children that grow, so a spring still pushes the rest to the right.
 */
final class WrappingRow extends HBox {
    private static final double LINE_GAP = 4;

    WrappingRow(Node... children) {
        super(children);
        setAlignment(Pos.CENTER_LEFT);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    private List<List<Node>> lines(double width) {
        List<List<Node>> lines = new ArrayList<>();
        double used = Double.POSITIVE_INFINITY;
        for (Node child : this.<Node>getManagedChildren()) {
            if (used + widthOf(child) > width) {
                lines.add(new ArrayList<>());
                used = 0;
            }
            lines.get(lines.size() - 1).add(child);
            used += widthOf(child) + getSpacing();
        }
        return lines;
    }

    private static double widthOf(Node child) {
        return Math.ceil(Math.max(child.minWidth(-1), Math.min(child.prefWidth(-1), child.maxWidth(-1))));
    }

    private static double heightOf(List<Node> line) {
        return Math.ceil(
                line.stream().mapToDouble(child -> child.prefHeight(-1)).max().orElse(0));
    }

    private double inside(double width) {
        return width < 0 ? Double.MAX_VALUE : width - snappedLeftInset() - snappedRightInset();
    }

    @Override
    protected double computeMinWidth(double height) {
        return 0;
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected double computePrefHeight(double width) {
        return snappedTopInset()
                + lines(inside(width)).stream()
                        .mapToDouble(line -> heightOf(line) + LINE_GAP)
                        .sum()
                - LINE_GAP
                + snappedBottomInset();
    }

    @Override
    protected void layoutChildren() {
        double width = inside(getWidth());
        double y = snappedTopInset();
        for (List<Node> line : lines(width)) {
            double spare = width
                    + getSpacing()
                    - line.stream()
                            .mapToDouble(child -> widthOf(child) + getSpacing())
                            .sum();
            long growing = line.stream().filter(WrappingRow::grows).count();
            double x = snappedLeftInset();
            for (Node child : line) {
                double own = Math.min(width, widthOf(child) + (grows(child) ? Math.max(0, spare) / growing : 0));
                layoutInArea(
                        child,
                        x,
                        y,
                        own,
                        heightOf(line),
                        0,
                        null,
                        true,
                        false,
                        HPos.LEFT,
                        getAlignment().getVpos());
                x += own + getSpacing();
            }
            y += heightOf(line) + LINE_GAP;
        }
    }

    private static boolean grows(Node child) {
        return getHgrow(child) == Priority.ALWAYS;
    }
}
