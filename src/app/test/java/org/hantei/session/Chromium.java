package org.hantei.session;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Headless Chromium with no network, driven through the WebDriver protocol of {@code chromedriver}. */
final class Chromium implements AutoCloseable {
    private static final JsonMapper JSON = JsonMapper.shared();
    private static final String STARTED = "started successfully on port ";

    /** Only a page that is broken waits this long. */
    private static final int PATIENCE_MILLIS = 180_000;

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Process driver;
    private String address;

    Chromium() throws IOException {
        driver = new ProcessBuilder("chromedriver", "--port=0")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            BufferedReader output = driver.inputReader(StandardCharsets.UTF_8);
            String port = output.lines()
                    .filter(line -> line.contains(STARTED))
                    .findFirst()
                    .orElseThrow()
                    .replaceAll("\\D", "");
            address = "http://127.0.0.1:" + port + "/session";
            // CI runs as root in a container, where Chromium's sandbox cannot start.
            List<String> flags = List.of(
                    "--headless",
                    "--no-sandbox",
                    "--disable-gpu",
                    "--disable-dev-shm-usage",
                    "--window-size=1000,700",
                    "--host-resolver-rules=MAP * ~NOTFOUND");
            Map<String, Object> wanted = Map.of(
                    "goog:chromeOptions", Map.of("args", flags),
                    "goog:loggingPrefs", Map.of("browser", "WARNING"),
                    "timeouts", Map.of("script", PATIENCE_MILLIS));
            address += "/"
                    + post("", Map.of("capabilities", Map.of("alwaysMatch", wanted)))
                            .get("sessionId")
                            .asString();
        } catch (RuntimeException failure) {
            driver.destroy();
            throw failure;
        }
    }

    void open(Path page, String fragment) {
        post("/url", Map.of("url", page.toUri() + fragment));
    }

    /** The value of a JavaScript expression, in which {@code $} and {@code $$} find elements and {@code args} are given. */
    JsonNode evaluate(String expression, Object... args) {
        String script =
                "const $ = s => document.querySelector(s), $$ = s => [...document.querySelectorAll(s)], args = arguments;"
                        + " return (async () => " + expression + ")();";
        return post("/execute/sync", Map.of("script", script, "args", List.of(args)));
    }

    void await(String condition) {
        evaluate("{ while (!(" + condition + ")) await new Promise(done => setTimeout(done, 20)); }");
    }

    void hold(String key, boolean down) {
        act("key", List.of(Map.of("type", down ? "keyDown" : "keyUp", "value", key)));
    }

    void type(String keys) {
        act(
                "key",
                keys.chars()
                        .mapToObj(Character::toString)
                        .flatMap(key -> Stream.of("keyDown", "keyUp").map(type -> Map.of("type", type, "value", key)))
                        .toList());
    }

    private void act(String device, List<?> actions) {
        post("/actions", Map.of("actions", List.of(Map.of("type", device, "id", device, "actions", actions))));
    }

    /** The console's errors and warnings since the last call. A failed request is one. */
    List<String> complaints() {
        return post("/se/log", Map.of("type", "browser")).findValuesAsString("message");
    }

    private JsonNode post(String path, Object body) {
        return send(HttpRequest.newBuilder(URI.create(address + path))
                .POST(HttpRequest.BodyPublishers.ofString(JSON.writeValueAsString(body))));
    }

    private JsonNode send(HttpRequest.Builder request) {
        try {
            HttpResponse<String> response = client.send(request.build(), HttpResponse.BodyHandlers.ofString());
            JsonNode value = JSON.readTree(response.body()).get("value");
            if (response.statusCode() != 200) {
                throw new IllegalStateException(value.get("message").asString());
            }
            return value;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (InterruptedException interrupted) {
            throw new IllegalStateException(interrupted);
        }
    }

    @Override
    public void close() {
        try {
            send(HttpRequest.newBuilder(URI.create(address)).DELETE());
        } finally {
            driver.destroy();
        }
    }
}
