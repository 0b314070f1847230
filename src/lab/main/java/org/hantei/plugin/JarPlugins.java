package org.hantei.plugin;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.hantei.engine.Engine;

/** A jar that names its engines in a service file. */
final class JarPlugins implements PluginKind {
    private static final String SERVICE = "META-INF/services/" + Engine.class.getName();

    @Override
    public boolean accepts(Path path) {
        return Files.isRegularFile(path);
    }

    @Override
    public String description() {
        return "a jar file";
    }

    @Override
    public List<Declared> open(Path jar) throws IOException {
        List<String> classNames;
        try {
            classNames = declaredIn(jar);
        } catch (IOException unreadable) {
            throw new IOException(
                    unreadable.getMessage() + "; give a jar that names its engine in " + SERVICE, unreadable);
        }
        ClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, Engine.class.getClassLoader());
        return classNames.stream()
                .map(name -> new Declared(
                        name,
                        () -> Class.forName(name, true, loader)
                                .asSubclass(Engine.class)
                                .getConstructor()
                                .newInstance()))
                .toList();
    }

    /** The service file is read here because {@code ServiceLoader} does not say which entry it failed on. */
    private static List<String> declaredIn(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            ZipEntry entry = zip.getEntry(SERVICE);
            List<String> names = entry == null
                    ? List.of()
                    : new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8)
                            .lines()
                            .map(line -> line.replaceFirst("#.*", "").strip())
                            .filter(line -> !line.isEmpty())
                            .toList();
            if (names.isEmpty()) {
                throw new IOException("it declares no engine");
            }
            return names;
        }
    }
}
