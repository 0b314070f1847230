package org.hantei.engine;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.function.Supplier;

/** Loads one jar's classes, and tells {@link Engines} which plug-ins they may look up. Public for Hantei's own use. */
public final class PluginLoader extends URLClassLoader {
    private static final StackWalker STACK = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    private final Supplier<List<Engine>> visible;

    public PluginLoader(URL jar, Supplier<List<Engine>> visible) {
        super(new URL[] {jar}, Engine.class.getClassLoader());
        this.visible = visible;
    }

    /** The plug-ins that a class may look up: none, unless it came from a jar. */
    public static List<Engine> visibleTo(Class<?> type) {
        return type.getClassLoader() instanceof PluginLoader loader ? loader.visible.get() : List.of();
    }

    /** The lookups are static, so only the stack says who is asking. */
    static List<Engine> visibleToCaller() {
        return STACK.walk(frames -> frames.map(frame -> visibleTo(frame.getDeclaringClass()))
                .filter(engines -> !engines.isEmpty())
                .findFirst()
                .orElse(List.of()));
    }
}
