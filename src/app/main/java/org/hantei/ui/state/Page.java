package org.hantei.ui.state;

/** The window's pages, in the order of its tabs. */
public enum Page {
    WORKBENCH("Workbench"),
    GALLERY("Gallery"),
    SCORECARD("Scorecard"),
    MEASURE("Measure"),
    LESSONS("Lessons");

    public final String title;

    Page(String title) {
        this.title = title;
    }
}
