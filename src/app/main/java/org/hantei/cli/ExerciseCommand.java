package org.hantei.cli;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.hantei.engine.BadInputException;
import org.hantei.exercise.host.Exercise;
import org.hantei.exercise.host.Grade;
import org.hantei.io.AtomicFiles;
import org.hantei.io.Table;
import org.hantei.plugin.SourcePlugins;
import org.hantei.text.Text;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "exercise",
        description = "Write the starting file of an exercise, or mark a broadphase.",
        footer = {
            "%nExamples:",
            "  hantei exercise broadphase",
            "  hantei view --plugin MyBroadphase.java",
            "  hantei exercise broadphase MyBroadphase.java --mark",
            "  hantei exercise response PushOut.java"
        })
final class ExerciseCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "KIND", description = "broadphase or response.")
    private Exercise exercise = Exercise.BROADPHASE;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "FILE",
            description = "Default: MyBroadphase.java or MyResponse.java.")
    private @Nullable Path file;

    @Option(names = "--mark", description = "Mark the broadphase in FILE. The exit status is 1 if it does not pass.")
    private boolean mark;

    @Override
    public int run() {
        Path target = file == null ? Path.of(exercise.usualFile()) : file;
        if (mark) {
            return mark(target);
        }
        String text = exercise.startingText(target);
        if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
            throw new BadInputException(target + ": this file exists, and may hold someone's work; give another name");
        }
        AtomicFiles.write(target, text);
        print(target + "\n");
        note("Open it in any editor, and run: " + Text.command(List.of("view", "--plugin", target.toString())));
        return DONE;
    }

    private int mark(Path source) {
        Grade grade = Grade.of(SourcePlugins.compile(source))
                .orElseThrow(() -> new BadInputException(source + ": --mark is for a PairFinder; mark a response with "
                        + Text.command(List.of("trials", "--plugin", source.toString()))));
        Table table = new Table("boxes", "box tests", "steps", "steps a box", "missed", "tested twice");
        grade.rounds()
                .forEach(round -> table.add(LongStream.of(
                                round.boxes(),
                                round.tests(),
                                round.steps(),
                                round.steps() / round.boxes(),
                                round.missed(),
                                round.repeated())
                        .mapToObj(Text::count)
                        .toList()));
        print((table.isEmpty() ? "" : table.text() + "\n") + Text.printable(grade.verdict()) + "\n");
        return grade.passed() ? DONE : FAILED;
    }
}
