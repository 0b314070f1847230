package org.hantei.experiment;

/** Where a long job says how far it has come. */
public interface Progress {
    Progress SILENT = new Progress() {
        @Override
        public void begin(String task, long steps) {}

        @Override
        public void advance() {}
    };

    /** Starts a task, which ends the one before. */
    void begin(String task, long steps);

    void advance();
}
