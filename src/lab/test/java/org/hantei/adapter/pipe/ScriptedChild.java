package org.hantei.adapter.pipe;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/**
 * A child that says the lines of {@code script.txt} in turn, and then the last again for ever. It writes what it is told to
 * {@code heard.txt}. A line may instead be {@code exit}, {@code hang}, {@code flood} or {@code slowly LINE}.
 */
public final class ScriptedChild {
    static final String GREETING = "{\"protocol\":1}";

    private ScriptedChild() {}

    /** Makes the folder a plug-in, whose engine is called {@code scripted}. */
    static Path install(Path folder, double timeoutSeconds, String... script) throws IOException {
        Files.write(folder.resolve("script.txt"), List.of(script));
        Map<String, Object> engine = Map.of(
                "id",
                "scripted",
                "version",
                "1",
                "description",
                "Says what its script says",
                "command",
                java(ScriptedChild.class),
                "timeoutSeconds",
                timeoutSeconds,
                "supported",
                List.of("capsules", "kinematic", "sensors", "joints", "contact-details", "queries"));
        Files.writeString(
                folder.resolve("engines.json"),
                JsonMapper.shared().writeValueAsString(Map.of("version", 1, "engines", List.of(engine))));
        return folder;
    }

    static List<String> java(Class<?> main) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return List.of(java, "-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path"), main.getName());
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<String> script = Files.readAllLines(Path.of("script.txt"));
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        say(script.get(0));
        int turn = 1;
        for (String heard; (heard = input.readLine()) != null; turn++) {
            Files.write(Path.of("heard.txt"), List.of(heard), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            say(script.get(Math.min(turn, script.size() - 1)));
        }
    }

    private static void say(String line) throws IOException, InterruptedException {
        switch (line.split(" ", 2)[0]) {
            case "exit" -> {
                System.err.println("chatter\n".repeat(50_000) + "\u001b[31mlast words");
                System.exit(3);
            }
            case "hang" -> {
                System.err.println("thinking");
                Files.writeString(
                        Path.of("pid.tmp"),
                        Long.toString(ProcessHandle.current().pid()));
                Files.move(Path.of("pid.tmp"), Path.of("pid.txt"));
                Thread.sleep(120_000);
            }
            case "flood" -> {
                byte[] block = "1,".repeat(1 << 15).getBytes(StandardCharsets.UTF_8);
                while (!System.out.checkError()) {
                    System.out.write(block);
                }
            }
            case "slowly" -> {
                Thread.sleep(20);
                say(line.split(" ", 2)[1]);
            }
            default -> System.out.println(line);
        }
    }
}
