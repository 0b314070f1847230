package org.hantei.web;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;

/** A pane's answer to an {@link Order}. Bounds are least x and y, then greatest x and y. */
@JSClass(name = "Object")
@SuppressWarnings("NullAway.Init") // The run sets the fields one by one.
final class Report implements JSObject {
    /** Why no engine can start, such as a level with no room for the enemies. */
    public @Nullable String refusal;

    /** Whether the worker never started, as on a host whose security policy allows none. */
    public boolean workerForbidden;

    /** Why this engine has stopped. */
    public @Nullable String failure;

    /** The bounds of the scene at its start. Only a new run gives them. */
    public double @Nullable [] extent;

    /** The bounds of the bodies that a trial is about. */
    public double @Nullable [] protagonists;

    public double @Nullable [] gopher;

    /** The body that the probe found. */
    public @Nullable String found;

    /** The state hash. If it is null, the readings that follow were not taken. */
    public @Nullable String hash;

    public String step;
    public String overlap;
    public String boxTests;
    public String score;
    public String remarks;

    /** Empty until a trial's last tick. */
    public String verdict;

    public boolean passed;

    private Report() {}

    /** A report of nothing. See {@link Order#blank}. */
    static Report blank() {
        Report report = new Report();
        report.refusal = null;
        report.failure = null;
        report.extent = null;
        report.protagonists = null;
        report.gopher = null;
        report.found = null;
        report.hash = null;
        return report;
    }
}
