package org.hantei.choice;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Engines;
import org.hantei.engine.Entrant;
import org.hantei.engine.Settings;
import org.hantei.experiment.Progress;
import org.hantei.io.AtomicFiles;
import org.hantei.io.Outputs;
import org.hantei.referee.RunPlan;
import org.hantei.referee.RunResult;
import org.hantei.text.Text;

/**
 * A recommendation as code: a Maven project that runs the level on the engine's own API. For a plug-in's engine, whose
 * API Hantei does not know, it is the settings alone.
 *
 * @param run the plan's run on the recommended settings
 * @param withRepair whether to include the engine's repair, which the settings or a remedy name
 */
public record GameProject(RunPlan plan, RunResult run, boolean withRepair) {
    private static final String SOURCES = "src/main/java/game/";
    private static final String RESOURCES = "src/main/resources/";
    private static final List<String> COMMON =
            List.of("Main", "Steering", "Overlap", "Hull", "Kind", "Part", "Thing", "Point", "Line");

    /** Files that only some projects have. One that is left from an earlier project might not compile. */
    private static final List<String> OPTIONAL =
            List.of("Joints", "Surfaces", "OneWay", "NumberedBody", "RepairedWorld", "RepairedHinge");

    /** The class that {@code repair=true} stands for, by engine. */
    static final Map<String, String> REPAIRS = Map.of("jbox2d", "RepairedWorld", "dyn4j", "RepairedHinge");

    public static GameProject of(RunPlan plan, Candidate pick) {
        return new GameProject(plan, pick.run(), Cautions.repair(pick).isPresent());
    }

    /** Refuses a place that cannot hold a project. Call it before the search, so that a mistake costs no time. */
    public static void checkFolder(Path folder) {
        Path deepest = folder.toAbsolutePath().resolve(SOURCES);
        Path existing = Stream.iterate(deepest, Objects::nonNull, Path::getParent)
                .filter(Files::exists)
                .findFirst()
                .orElse(deepest);
        if (!Files.isDirectory(existing)) {
            throw new BadInputException(
                    folder, "--code writes a folder, and " + existing + " is a file; name a folder, new or existing");
        }
        if (!Files.isWritable(existing)) {
            throw new BadInputException(folder, "--code has no permission to write here; name another folder");
        }
    }

    public boolean isForBuiltInEngine() {
        return Engines.all().contains(run.entrant().engine());
    }

    /** About ten lines: the dependency, the scale, the world's set-up and the step. For a plug-in, its settings. */
    public List<String> essentials() {
        Entrant entrant = run.entrant();
        if (isForBuiltInEngine()) {
            return new ProjectTemplates(plan.setup(), entrant).essentials();
        }
        Map<String, Object> values = entrant.settings().asMap();
        return Stream.concat(
                        Stream.of("// " + entrant.engine().title() + ", stepped by 1/60 s"),
                        entrant.engine().settings().stream()
                                .filter(setting -> !setting.name().equals(Settings.PRESET))
                                .map(setting -> setting.name() + " = "
                                        + Text.value(Objects.requireNonNull(values.get(setting.name())))
                                        + "    // " + setting.help()))
                .map(Text::printable)
                .toList();
    }

    /** Nothing is written until every file has been made. A file that is replaced is kept as a backup. */
    public void write(Path folder, Outputs outputs, Progress progress) {
        Map<String, byte[]> files = isForBuiltInEngine()
                ? files(progress)
                : Map.of("settings.txt", utf8(essentials().stream().collect(Collectors.joining("\n", "", "\n"))));
        files.keySet().forEach(name -> outputs.check(folder.resolve(name)));
        files.forEach((name, content) -> {
            AtomicFiles.createFolder(
                    Objects.requireNonNull(folder.toAbsolutePath().resolve(name).getParent()));
            outputs.write(folder.resolve(name), content);
        });
        OPTIONAL.stream()
                .map(name -> SOURCES + name + ".java")
                .filter(name -> isForBuiltInEngine() && !files.containsKey(name))
                .forEach(name -> outputs.setAside(folder.resolve(name)));
    }

    private Map<String, byte[]> files(Progress progress) {
        String engine = run.entrant().engine().id();
        ProjectTemplates templates = templates();
        Map<String, String> text = new LinkedHashMap<>();
        Stream.of("pom.xml", "README.md").forEach(name -> text.put(name, templates.file(name)));
        Stream.concat(COMMON.stream(), Stream.of("OneWay").filter(name -> templates.holds("surfaces")))
                .forEach(name -> text.put(SOURCES + name + ".java", templates.file(name + ".java")));
        Map.of(
                        "Physics", true,
                        "NumberedBody", engine.equals("dyn4j"),
                        "Joints", templates.holds("joints"),
                        "Surfaces", templates.holds("surfaces"))
                .forEach((name, needed) -> {
                    if (needed) {
                        text.put(SOURCES + name + ".java", templates.file(templates.enginesOwn(name + ".java")));
                    }
                });
        if (withRepair) {
            text.put(SOURCES + REPAIRS.get(engine) + ".java", repairSource(engine));
        }
        ScriptWriter.Files recorded = ScriptWriter.record(plan, run.entrant(), progress);
        text.put(RESOURCES + "level.txt", recorded.level());
        Map<String, byte[]> files = new LinkedHashMap<>();
        text.forEach((name, content) -> files.put(name, utf8(content)));
        files.put(RESOURCES + "script.txt.gz", recorded.script());
        if (engine.equals("aabb")) {
            files.put(templates.fill("lib/{{artifactId}}-{{version}}.jar"), PhysicsJar.bytes());
        }
        return files;
    }

    /** The scene's name goes only into the README. No text of the user's goes into Java source. */
    private ProjectTemplates templates() {
        ProjectTemplates templates = new ProjectTemplates(plan.setup(), run.entrant());
        templates.put("sceneName", Text.markdown(plan.setup().scene().name()));
        templates.put("seed", String.valueOf(plan.setup().seed()));
        templates.put("settle", String.valueOf(plan.settle()));
        templates.put(
                "overlap",
                Text.fixed(Objects.requireNonNull(run.measured()).quality().overlapP99(), 4));
        templates.put("repairClass", REPAIRS.getOrDefault(run.entrant().engine().id(), ""));
        templates.when("repair", withRepair);
        return templates;
    }

    /** The very source that the adapter runs, moved to the project's package and without its annotations. */
    private static String repairSource(String engine) {
        return ProjectTemplates.resource(
                        "/lesson-source/org/hantei/adapter/" + engine + "/" + REPAIRS.get(engine) + ".java")
                .replaceFirst("package .*;", "package game;")
                .replaceAll("import org\\.jspecify.*\n|@Nullable ", "");
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
