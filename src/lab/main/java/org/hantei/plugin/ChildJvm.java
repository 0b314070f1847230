package org.hantei.plugin;

import java.util.List;

/** What every JVM that Hantei starts does first. Public for Hantei's own use. */
public final class ChildJvm {
    private ChildJvm() {}

    /** The options without which a newer JVM prints warnings about native libraries, and about JMH's use of Unsafe. */
    public static List<String> quietOptions() {
        return Runtime.version().feature() < 24
                ? List.of()
                : List.of("--enable-native-access=ALL-UNNAMED", "--sun-misc-unsafe-memory-access=allow");
    }

    /** Loads the plug-in that the parent passed on, and ends this JVM when the parent ends, however it was killed. */
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing follows a halt.
    public static EngineRegistry begin() {
        ProcessHandle.current()
                .parent()
                .ifPresent(parent ->
                        parent.onExit().thenRun(() -> Runtime.getRuntime().halt(1)));
        return EngineRegistry.inherited();
    }
}
