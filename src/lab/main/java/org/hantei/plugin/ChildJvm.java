package org.hantei.plugin;

/** What every JVM that Hantei starts does first. Public for Hantei's own use. */
public final class ChildJvm {
    private ChildJvm() {}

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
