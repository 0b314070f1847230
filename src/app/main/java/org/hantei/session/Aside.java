package org.hantei.session;

/** What stands beside the panes, and compares them all. */
public enum Aside {
    NONE(""),
    CHARTS("Charts"),
    GROWTH("Growth"),
    TRIALS("Trials");

    public final String title;

    Aside(String title) {
        this.title = title;
    }
}
