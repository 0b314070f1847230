package org.hantei.engine;

import java.util.Arrays;

/** Which joints a world has, and which each body is in. A joint has two ends, and a body's ends form a linked list. */
final class JointTable {
    static final int NONE = -1;

    /** By end, which is twice the joint's id, plus one for its second body. */
    private int[] bodyOfEnd = new int[0];

    private int[] nextEnd = new int[0];
    private int[] firstEndOfBody = new int[0];

    boolean contains(int joint) {
        return joint >= 0 && joint < bodyOfEnd.length / 2 && bodyOfEnd[2 * joint] != NONE;
    }

    /** One of the body's joints, or {@link #NONE}. */
    int anyOf(int body) {
        return body < firstEndOfBody.length && firstEndOfBody[body] != NONE ? firstEndOfBody[body] / 2 : NONE;
    }

    void add(int joint, JointDef definition) {
        link(2 * joint, definition.first());
        link(2 * joint + 1, definition.second());
    }

    void remove(int joint) {
        unlink(2 * joint);
        unlink(2 * joint + 1);
    }

    private void link(int end, int body) {
        bodyOfEnd = reaching(end, bodyOfEnd);
        nextEnd = reaching(end, nextEnd);
        firstEndOfBody = reaching(body, firstEndOfBody);
        bodyOfEnd[end] = body;
        nextEnd[end] = firstEndOfBody[body];
        firstEndOfBody[body] = end;
    }

    private void unlink(int end) {
        int body = bodyOfEnd[end];
        bodyOfEnd[end] = NONE;
        if (firstEndOfBody[body] == end) {
            firstEndOfBody[body] = nextEnd[end];
            return;
        }
        int before = firstEndOfBody[body];
        while (nextEnd[before] != end) {
            before = nextEnd[before];
        }
        nextEnd[before] = nextEnd[end];
    }

    private static int[] reaching(int index, int[] array) {
        if (index < array.length) {
            return array;
        }
        int[] longer = Arrays.copyOf(array, 2 * index + 16);
        Arrays.fill(longer, array.length, longer.length, NONE);
        return longer;
    }
}
