package org.hantei.choice;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hantei.engine.BodyDef;
import org.hantei.engine.Entrant;
import org.hantei.engine.Feature;
import org.hantei.engine.OneWay;
import org.hantei.engine.Range;
import org.hantei.engine.Settings;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.sim.Setup;
import org.hantei.text.Text;
import org.hantei.text.Versions;

/**
 * Fills the templates of a generated project for one built-in engine and one scene. A template has {@code {{name}}} for
 * a value, {@code #if name} to {@code #end} round optional lines, and {@code //!} after each essential line.
 */
final class ProjectTemplates {
    private static final Pattern OPTIONAL = Pattern.compile("(?ms)^#if (\\w+)\n(.*?)^#end\n");
    private static final Pattern VALUE = Pattern.compile("\\{\\{(\\w+)}}");
    private static final String ESSENTIAL = " //!";

    private final Map<String, String> values = new HashMap<>();
    private final Set<String> conditions = new HashSet<>();
    private final String engine;

    ProjectTemplates(Setup setup, Entrant entrant) {
        engine = entrant.engine().id();
        conditions.add(engine);
        entrant.settings().asMap().forEach((name, value) -> values.put(name, Text.value(value)));
        put("title", entrant.engine().title());
        put("label", entrant.label());
        describe(setup);
        describeStep(entrant.settings().integer("substeps"));
        boolean repaired = entrant.has("repair=true");
        switch (engine) {
            case "aabb" -> {
                dependency("org.hantei", "hantei-physics", Versions.of("hantei"));
                String settings = entrant.spec().overrides().replaceAll("\\s", "");
                put("andSettings", settings.isEmpty() ? "" : ", \"" + settings + "\"");
            }
            case "jbox2d" -> {
                dependency("org.jbox2d", "jbox2d-library", Versions.of("jbox2d"));
                values.putAll(Map.of("Vector", "Vec2", "bitsCast", "", "andCount", ", core.length"));
                describeGravityInMeters(setup, entrant);
                put("worldClass", repaired ? "RepairedWorld" : "World");
            }
            case "box2d" -> {
                dependency("com.badlogicgames.gdx", "gdx-box2d", Versions.of("gdx"));
                values.putAll(Map.of("Vector", "Vector2", "bitsCast", "(short) ", "andCount", ""));
                describeGravityInMeters(setup, entrant);
            }
            case "dyn4j" -> {
                dependency("org.dyn4j", "dyn4j", Versions.of("dyn4j"));
                put("hingeClass", repaired ? "RepairedHinge" : "RevoluteJoint<>");
                describeDyn4j(entrant);
            }
            default -> throw new IllegalArgumentException("there are no templates for " + engine);
        }
    }

    private void describe(Setup setup) {
        Vec gravity = setup.scene().gravity();
        Vec down = OneWay.down(gravity);
        Map.of("gravityX", gravity.x(), "gravityY", gravity.y(), "downX", down.x(), "downY", down.y())
                .forEach((name, value) -> put(name, Range.plain(value)));
        List<BodyDef> bodies = setup.everyActor().map(Actor::body).toList();
        // aabb has one-way platforms and conveyors of its own.
        when(
                "surfaces",
                !engine.equals("aabb") && bodies.stream().anyMatch(body -> body.oneWay() || body.surfaceSpeed() != 0));
        when("chains", bodies.stream().anyMatch(Feature.CHAINS::isUsedBy));
        when("joints", !setup.joints().isEmpty());
    }

    private void describeStep(int substeps) {
        when("substepped", substeps > 1);
        put("inLoop", substeps > 1 ? "    " : "");
        put("stepSeconds", "1 / 60.0" + (substeps > 1 ? " / " + substeps : ""));
    }

    private void describeGravityInMeters(Setup setup, Entrant entrant) {
        Vec gravity = setup.scene().gravity();
        double scale = entrant.settings().number("pixelsPerMeter");
        put("gravityInMeters", (float) (gravity.x() / scale) + "f, " + (float) (gravity.y() / scale) + "f");
    }

    private void describeDyn4j(Entrant entrant) {
        Settings settings = entrant.settings();
        String broadphase = String.valueOf(settings.asMap().get("broadphase"));
        put("continuousMode", settings.flag("continuous") ? "ALL" : "NONE");
        put("tracksUpdates", String.valueOf(broadphase.equals("tree")));
        put(
                "newBroadphase",
                switch (broadphase) {
                    case "tree" -> "new DynamicAABBTree<>(filter, boxes, margin)";
                    case "sap" -> "new Sap<>(filter, boxes, margin)";
                    default -> "new BruteForceBroadphase<>(filter, boxes)";
                });
        when("ownBroadphase", !entrant.has("broadphase=tree,margin=0.2"));
        when("sat", entrant.has("narrowphase=sat"));
    }

    private void dependency(String group, String artifact, String version) {
        values.putAll(Map.of("groupId", group, "artifactId", artifact, "version", version));
    }

    void put(String name, String value) {
        values.put(name, value);
    }

    void when(String condition, boolean holds) {
        if (holds) {
            conditions.add(condition);
        }
    }

    boolean holds(String condition) {
        return conditions.contains(condition);
    }

    /** The dependency, and the lines that set up and step the world. */
    List<String> essentials() {
        Stream<String> marked = filled(enginesOwn("Physics.java"))
                .lines()
                .filter(line -> line.endsWith(ESSENTIAL))
                .map(line -> line.replace(ESSENTIAL, "").replaceFirst("^ {4,8}(static final )?", ""));
        return Stream.concat(Stream.of(fill("// Maven: {{groupId}}:{{artifactId}}:{{version}}")), marked)
                .toList();
    }

    /** The name of a template that differs between engines. jbox2d shares Box2D's. */
    String enginesOwn(String file) {
        return (engine.equals("jbox2d") ? "box2d" : engine) + "/" + file;
    }

    String file(String template) {
        return filled(template).replace(ESSENTIAL + "\n", "\n");
    }

    private String filled(String template) {
        return fill(OPTIONAL.matcher(resource("project/" + template + ".txt"))
                .replaceAll(block -> holds(block.group(1)) ? Matcher.quoteReplacement(block.group(2)) : ""));
    }

    /** In one pass, so that a value is never taken for a template. */
    String fill(String text) {
        return VALUE.matcher(text)
                .replaceAll(name ->
                        Matcher.quoteReplacement(Objects.requireNonNull(values.get(name.group(1)), name.group())));
    }

    static String resource(String name) {
        try (InputStream in = ProjectTemplates.class.getResourceAsStream(name)) {
            return new String(Objects.requireNonNull(in, name).readAllBytes(), StandardCharsets.UTF_8)
                    .replace("\r\n", "\n");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
