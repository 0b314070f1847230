package org.hantei.experiment;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.hantei.text.Versions;

/** The software and the machine that a result was measured on. */
public record Environment(String hantei, String jvm, String os, String cpu, int cores) {
    public static Environment current() {
        return new Environment(
                Versions.of("hantei"),
                System.getProperty("java.vm.name") + " " + System.getProperty("java.runtime.version"),
                System.getProperty("os.name") + " " + System.getProperty("os.arch"),
                cpuName(),
                Runtime.getRuntime().availableProcessors());
    }

    public String summary() {
        return "Hantei " + hantei + ", " + jvm + ", " + os + ", " + cpu + ", " + cores
                + (cores == 1 ? " core" : " cores");
    }

    private static String cpuName() {
        try {
            if (System.getProperty("os.name").startsWith("Mac")) {
                Process sysctl = new ProcessBuilder("sysctl", "-n", "machdep.cpu.brand_string").start();
                return new String(sysctl.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
            }
            List<String> lines = Files.readAllLines(Path.of("/proc/cpuinfo"));
            // A virtual machine may give only a brand, so the generation is named too.
            return field(lines, "model name").orElse("unknown CPU")
                    + field(lines, "cpu family")
                            .map(family -> " (family " + family + ", model "
                                    + field(lines, "model").orElse("?") + ")")
                            .orElse("");
        } catch (IOException notLinux) {
            return System.getenv().getOrDefault("PROCESSOR_IDENTIFIER", "unknown CPU");
        }
    }

    private static Optional<String> field(List<String> lines, String name) {
        return lines.stream()
                .map(line -> line.split(":", 2))
                .filter(parts -> parts.length == 2 && parts[0].strip().equals(name))
                .map(parts -> parts[1].strip())
                .findFirst();
    }
}
