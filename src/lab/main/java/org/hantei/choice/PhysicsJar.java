package org.hantei.choice;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.hantei.engine.Engine;
import org.hantei.engine.aabb.AabbEngine;
import org.hantei.platform.JvmPlatform;
import org.hantei.platform.Platform;

/** Cuts {@code hantei-physics} out of the running program, so that a generated project builds with nothing installed. */
final class PhysicsJar {
    private static final List<String> PACKAGES = List.of("broadphase", "engine", "geometry", "platform");

    private static final String LICENCE = "META-INF/hantei/LICENSE";

    /** A fixed date gives the same bytes every time, so that writing the project again makes no needless backup. */
    private static final LocalDateTime DATE = LocalDateTime.of(2000, 1, 1, 0, 0);

    private PhysicsJar() {}

    static byte[] bytes() {
        try {
            Path home = Path.of(AabbEngine.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            if (Files.isDirectory(home)) {
                return from(home);
            }
            try (FileSystem jar = FileSystems.newFileSystem(home)) {
                return from(jar.getPath("/"));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (URISyntaxException failure) {
            throw new IllegalStateException(failure);
        }
    }

    private static byte[] from(Path root) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream jar = new ZipOutputStream(bytes)) {
            for (String name : PACKAGES) {
                try (Stream<Path> files = Files.walk(root.resolve("org/hantei/" + name))) {
                    for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                        add(jar, root.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
                    }
                }
            }
            if (Files.exists(root.resolve(LICENCE))) {
                add(jar, LICENCE, Files.readAllBytes(root.resolve(LICENCE)));
            }
            addService(jar, Engine.class, AabbEngine.class);
            addService(jar, Platform.class, JvmPlatform.class);
        }
        return bytes.toByteArray();
    }

    private static <T> void addService(ZipOutputStream jar, Class<T> service, Class<? extends T> provider)
            throws IOException {
        add(jar, "META-INF/services/" + service.getName(), provider.getName().getBytes(StandardCharsets.UTF_8));
    }

    private static void add(ZipOutputStream jar, String name, byte[] content) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(DATE);
        jar.putNextEntry(entry);
        jar.write(content);
    }
}
