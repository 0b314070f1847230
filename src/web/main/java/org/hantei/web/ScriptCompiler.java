package org.hantei.web;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
