package org.hantei.web;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** What the page asks of one pane's {@link PaneRun}. It is a plain JavaScript object, so a worker can be sent it. */
@JSClass(name = "Object")
@SuppressWarnings("NullAway.Init") // The page sets the fields one by one.
final class Order implements JSObject {
    /** The canvas and the packed setup come once, with the first order. */
    public @Nullable HTMLCanvasElement canvas;

    public String setup;

    /** If it is set, a new run starts on this engine, with so many enemies. */
    public @Nullable String engine;

    public int enemies;

    public int ticks;

    /** Whether the player has taken over from the setup's script. If so, the input of these ticks follows. */
    public boolean live;

    public boolean steering;
    public int steerX;
    public int steerY;
    public @Nullable String dragged;
    public double[] dragTo;

    /** The camera's centre and scale, and the picture's width, height and pixel ratio. Null draws nothing. */
    public double @Nullable [] view;

    public boolean dark;

    /** The flags of the layers to draw, with spaces between. */
    public String layers;

    /** A point of the world at which to look for a body to drag, and how near the body must be. */
    public double @Nullable [] probe;

    /** Whether to fill in the readings, which cost too much to take on every tick. */
    public boolean readings;

    private Order() {}

    /** An order to do nothing. A field that is never set would be JavaScript's undefined, which Java does not take for null. */
    static Order blank() {
        Order order = new Order();
        order.engine = null;
        order.ticks = 0;
        order.dragged = null;
        order.view = null;
        order.layers = "";
        order.probe = null;
        return order;
    }
}
