package org.hantei.exercise;

import java.util.List;

/** The response exercise: move the bodies, and decide what happens when they meet. */
public interface Response {
    /** Must move every body on by {@code seconds}. Gravity and steering are already in the velocities. */
    void move(List<Body> bodies, double seconds);
}
