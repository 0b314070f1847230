package org.hantei.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What a command printed, and how it ended. */
public record Terminal(int status, String out, String err) {
    public static Terminal run(Object... words) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Stream.of(words).map(Object::toString).toArray(String[]::new));
        return new Terminal(status, out.toString(), err.toString());
    }

    /** In a JVM of its own, with no display, in a locale that has decimal commas and a dotless i. */
    static ProcessBuilder command(Object... words) {
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(
                        Stream.of(
                                Path.of(System.getProperty("java.home"), "bin", "java"),
                                "-Duser.language=tr",
                                "-Duser.country=TR",
                                "-cp",
                                System.getProperty("java.class.path"),
                                Main.class.getName()),
                        Stream.of(words))
                .map(Object::toString)
                .toList());
        builder.environment().remove("DISPLAY");
        return builder;
    }

    static Terminal fork(Object... words) throws IOException {
        Process process = command(words).start();
        CompletableFuture<String> err = CompletableFuture.supplyAsync(
                () -> process.errorReader(StandardCharsets.UTF_8).lines().collect(Collectors.joining("\n")));
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Terminal(process.onExit().join().exitValue(), out, err.join());
    }

    JsonNode json() {
        return JsonMapper.shared().readTree(out);
    }
}
