package org.hantei.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.hantei.engine.Engine;
import org.hantei.engine.FaultyEngine;
import org.hantei.results.Measurement;
import org.hantei.results.Results;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginsTest {
    @TempDir
    Path folder;

    private Path jar;

    @BeforeEach
    void packAWorkingEngineAndAMissingOne() throws IOException {
        jar = folder.resolve("my plug-in.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new JarEntry("META-INF/services/" + Engine.class.getName()));
            out.write(("example.Missing\n" + FaultyEngine.class.getName()).getBytes(StandardCharsets.UTF_8));
        }
    }

    @Test
    void aBrokenEngineIsNamedAndTheOthersWork() throws IOException {
        Terminal engines = Terminal.fork(
                "engines", "--plugin", jar, "--plugin", Files.writeString(folder.resolve("junk.jar"), "junk"));
        assertThat(engines.status()).isZero();
        assertThat(engines.err())
                .hasLineCount(2)
                .contains("example.Missing is left out", "junk.jar: this plug-in is left out");
        assertThat(engines.out()).contains("faulty 1: Goes wrong on request", "dyn4j");
    }

    /** The engine crashes on its fifth step, which only the first of these scenes comes to. */
    @Test
    void aCrashCostsOneOfALawsScenes() throws IOException {
        Terminal laws = Terminal.run(
                "laws",
                "momentum",
                "--plugin",
                jar,
                "-e",
                "faulty:fault=crash",
                "--scenes",
                2,
                "--seed",
                18,
                "--out",
                folder);
        assertThat(laws.status()).isZero();
        assertThat(laws.out()).contains("held in 1 of 2", "It crashed its JVM, with exit status 134.");
        assertThat(folder.resolve("momentum-faulty-fault-crash.yaml")).content().contains("bodies:");
    }

    @Test
    void aHangOrACrashCostsOneCell() throws IOException {
        Path brief = Files.writeString(
                folder.resolve("brief.yaml"),
                "{version: 1, ticks: 2, bodies: [{box: [1, 1], at: [0, 0]}], expect: [{metric: escapes, max: 0}]}");
        Terminal trials = Terminal.fork(
                "trials",
                "thin-wall",
                brief,
                "--plugin",
                jar,
                "-e",
                "faulty:fault=hang",
                "-e",
                "faulty:fault=crash",
                "--timeout",
                5,
                "--format",
                "json");
        assertThat(trials.status()).isZero();
        assertThat(trials.json().findValuesAsString("verdict")).containsExactly("fail", "fail", "pass", "pass");
        assertThat(trials.json().findValuesAsString("cause"))
                .containsExactly("It did not finish within 5 s.", "It crashed its JVM, with exit status 134.");
    }

    @Test
    void checkEngineExplainsAFailure() throws IOException {
        Terminal check = Terminal.fork("check-engine", "faulty:fault=upside_down", "--plugin", jar);
        assertThat(check.status()).isEqualTo(1);
        assertThat(check.out()).contains("FAIL  free fall", "with y down", "pass  a force lasts one step");
    }

    @Test
    void aBenchmarkThatFailsShowsAsThatAndTheRestGoOn() throws IOException {
        Path out = folder.resolve("bench");
        Terminal bench = Terminal.fork(
                "bench",
                "--plugin",
                jar,
                "--suite",
                "step",
                "--sizes",
                10,
                "-e",
                "faulty:fault=throw",
                "-e",
                "faulty",
                "-f",
                1,
                "-wi",
                0,
                "-i",
                1,
                "--out",
                out);
        assertThat(bench.status()).isEqualTo(1);
        assertThat(Results.read(out).measurements())
                .extracting(Measurement::status, Measurement::cause)
                .containsExactly(
                        tuple(Measurement.Status.FAILED, "the solver gave up"), tuple(Measurement.Status.OK, null));
    }
}
