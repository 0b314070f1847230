package org.hantei.web;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/**
 * The build's step that compiles {@link Main} to JavaScript. Unlike TeaVM's Maven plug-in, it does nothing if its class
 * path is unchanged, so only the first {@code mvn javafx:run} waits for it.
 */
public final class ScriptCompiler {
    private static final Pattern ROOT_CONSTRUCTOR =
            Pattern.compile("function ([\\w$]+)\\(\\)\\{this\\.([\\w$]+)\\s*=null;this\\.\\$id\\$\\s*=0;}");

    private ScriptCompiler() {}

    /** Takes the file to write. With {@code -Dhantei.readable=true}, the script keeps the Java names, for debugging. */
    public static void main(String[] args) throws IOException, TeaVMToolException {
        Path script = Path.of(args[0]).toAbsolutePath();
        Path stamp = script.resolveSibling(script.getFileName() + ".inputs");
        boolean readable = Boolean.getBoolean("hantei.readable");
        List<File> classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(File::new)
                .filter(File::exists)
                .toList();
        String inputs = readable + " " + checksum(classPath, script);
        if (Files.exists(script)
                && Files.exists(stamp)
                && Files.readString(stamp).equals(inputs)) {
            return;
        }
        Files.deleteIfExists(stamp);
        if (!compile(classPath, script, readable)) {
            Files.deleteIfExists(script);
            System.err.println(
                    "The code above does not compile to JavaScript. Avoid the call, or add it to JdkMethods.");
            System.exit(1);
        }
        Files.writeString(script, withEmptyRootConstructor(Files.readString(script)));
        Files.writeString(stamp, inputs);
    }

    private static boolean compile(List<File> classPath, Path script, boolean readable) throws TeaVMToolException {
        TeaVMTool tool = new TeaVMTool();
        tool.setClassPath(classPath);
        tool.setMainClass(Main.class.getName());
        tool.setTargetDirectory(script.toFile().getParentFile());
        tool.setTargetFileName(script.toFile().getName());
        tool.setJsModuleType(JSModuleType.NONE);
        tool.setObfuscated(!readable);
        tool.setOptimizationLevel(TeaVMOptimizationLevel.SIMPLE);
        tool.getTransformers().addAll(List.of(JvmSemantics.class.getName(), PackedTypes.class.getName()));
        tool.generate();
        TeaVMProblemRenderer.describeProblems(
                tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), new ConsoleTeaVMToolLog(false));
        return tool.getProblemProvider().getSevereProblems().isEmpty();
    }

    /**
     * Moves the two fields that TeaVM gives every object to their prototype. One constructor that sets them for every
     * class is too polymorphic for a browser to optimise, which slows every allocation, and dyn4j's step most of all.
     */
    private static String withEmptyRootConstructor(String script) {
        Matcher root = ROOT_CONSTRUCTOR.matcher(script);
        if (!root.find()) {
            return script;
        }
        // TeaVM replaces the prototype while it loads, so the fields go last in its function.
        int end = script.lastIndexOf("main=");
        return script.substring(0, root.start())
                + "function " + root.group(1) + "(){}"
                + script.substring(root.end(), end)
                + "%s.prototype.%s=null;%1$s.prototype.$id$=0;".formatted(root.group(1), root.group(2))
                + script.substring(end);
    }

    private static long checksum(List<File> classPath, Path script) throws IOException {
        CRC32 sum = new CRC32();
        for (File entry : classPath) {
            try (Stream<Path> files = Files.walk(entry.toPath().toAbsolutePath())) {
                for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                    if (!file.toString().startsWith(script.toString())) {
                        sum.update(file.toString().getBytes(StandardCharsets.UTF_8));
                        sum.update(Files.readAllBytes(file));
                    }
                }
            }
        }
        return sum.getValue();
    }
}
