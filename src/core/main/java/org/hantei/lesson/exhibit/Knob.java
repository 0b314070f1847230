package org.hantei.lesson.exhibit;

import java.util.List;

/** A choice among words, or a whole number on a slider. The window makes the control. */
public final class Knob {
    public final String title;
    public final List<String> choices;
    public final int min;
    public final int max;
    private int value;

    private Knob(String title, List<String> choices, int min, int max, int value) {
        this.title = title;
        this.choices = choices;
        this.min = min;
        this.max = max;
        this.value = value;
    }

    static Knob choice(String title, int chosen, String... choices) {
        return new Knob(title, List.of(choices), 0, choices.length - 1, chosen);
    }

    static Knob slider(String title, int min, int max, int value) {
        return new Knob(title, List.of(), min, max, value);
    }

    /** For a choice, its place in the list. */
    public int get() {
        return value;
    }

    public void set(int newValue) {
        value = Math.max(min, Math.min(max, newValue));
    }
}
