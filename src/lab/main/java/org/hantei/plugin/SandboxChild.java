package org.hantei.plugin;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import tools.jackson.databind.json.JsonMapper;

/** The child JVM's side: answers one request per line, until its input closes or its parent dies. */
final class SandboxChild {
    /** Marks an answer, because an engine or a crashing JVM may print too. */
    static final String ANSWER = "hantei-answer ";

    static final JsonMapper JSON = new JsonMapper();

    private SandboxChild() {}

    public static void main(String[] args) throws IOException, ClassNotFoundException {
        EngineRegistry engines = ChildJvm.begin();
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream answers = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        answers.println(ANSWER);
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            answers.println("\n" + ANSWER + JSON.writeValueAsString(decode(line).answer(engines)));
        }
    }

    static String encode(Request<?> request) {
        return request.getClass().getName() + " " + JSON.writeValueAsString(request);
    }

    private static Request<?> decode(String line) throws ClassNotFoundException {
        String[] typeAndFields = line.split(" ", 2);
        return JSON.readValue(typeAndFields[1], Class.forName(typeAndFields[0]).asSubclass(Request.class));
    }
}
