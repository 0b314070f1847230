package org.hantei.choice;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Compiles a generated project with the JDK's compiler and runs it, with none of Hantei's classes in sight. */
final class GeneratedProject {
    /** Shares the libraries with the tests, because a native library can only be loaded once. */
    private static final ClassLoader LIBRARIES = new ClassLoader(ClassLoader.getPlatformClassLoader()) {
        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.startsWith("org.hantei.")) {
                throw new ClassNotFoundException(name);
            }
            return GeneratedProject.class.getClassLoader().loadClass(name);
        }
    };

    private GeneratedProject() {}

    /** Returns the overlap that it prints. */
    static double run(Path folder) throws Exception {
        Path classes = Files.createDirectories(folder.resolve("target/classes"));
        List<Path> jars = filesIn(folder, ".jar");
        List<String> classPath =
                new ArrayList<>(jars.stream().map(Path::toString).toList());
        for (Class<?> library : List.of(
                org.jbox2d.dynamics.World.class,
                org.dyn4j.world.World.class,
                com.badlogic.gdx.math.Vector2.class,
                com.badlogic.gdx.physics.box2d.World.class)) {
            classPath.add(Path.of(library.getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .toString());
        }
        List<String> arguments = new ArrayList<>(
                List.of("-proc:none", "-d", classes.toString(), "-cp", String.join(File.pathSeparator, classPath)));
        filesIn(folder, ".java").stream()
                .map(Path::toString)
                .filter(name -> !name.contains(".backup-"))
                .forEach(arguments::add);
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments.toArray(String[]::new)))
                .as(errors.toString(StandardCharsets.UTF_8))
                .isZero();
        List<URL> urls = new ArrayList<>();
        for (Path entry : Stream.concat(jars.stream(), Stream.of(classes, folder.resolve("src/main/resources")))
                .toList()) {
            urls.add(entry.toUri().toURL());
        }
        try (URLClassLoader loader = new URLClassLoader(urls.toArray(URL[]::new), LIBRARIES)) {
            ByteArrayOutputStream printed = new ByteArrayOutputStream();
            loader.loadClass("game.Main")
                    .getMethod("run", PrintStream.class)
                    .invoke(null, new PrintStream(printed, true, StandardCharsets.UTF_8));
            return Double.parseDouble(printed.toString(StandardCharsets.UTF_8).split(" ", -1)[1]);
        }
    }

    static List<Path> filesIn(Path folder, String suffix) throws Exception {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(suffix)).toList();
        }
    }
}
