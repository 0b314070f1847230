package org.hantei.cli;

import org.hantei.report.Catalogue;
import picocli.CommandLine.Command;

/** The commands that list what is built in. */
final class ListCommands {
    private ListCommands() {}

    @Command(
            name = "engines",
            description = "List the engines, with their settings and capabilities.",
            footer = "%nExample: hantei run arena -e dyn4j:iterations=12,sleep=false")
    static final class ListEngines extends Subcommand {
        @Override
        public int run() {
            print(Catalogue.engines(registry().all()));
            return DONE;
        }
    }

    @Command(
            name = "scenes",
            description = "List the built-in scenes and trials.",
            footer = "%nExample: hantei view tile-seam")
    static final class ListScenes extends Subcommand {
        @Override
        public int run() {
            print(Catalogue.scenes());
            return DONE;
        }
    }
}
