package org.hantei.exercise;

import java.util.List;

/** The broadphase exercise: choose which pairs of boxes are worth testing. */
public interface PairFinder {
    /** Tests two boxes against each other, and counts the test. */
    interface Tester {
        void test(Box a, Box b);
    }

    /**
     * Must give the tester every pair of boxes that overlap, once, without looking at every pair. It is called on
     * every tick. Boxes more than four times the usual size, such as walls, are not in the list: Hantei pairs those.
     */
    void findPairs(List<Box> boxes, Tester tester);
}
