package org.hantei.cli;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import org.hantei.engine.BadInputException;
import org.hantei.exercise.host.Exercise;
import org.hantei.io.AtomicFiles;
import org.hantei.text.Text;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "exercise",
        description = "Write the starting file of an exercise, which the window then marks.",
        footer = {
            "%nExamples:",
            "  hantei exercise broadphase",
            "  hantei view --plugin MyBroadphase.java",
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

    @Override
    public int run() {
        Path target = file == null ? Path.of(exercise.usualFile()) : file;
        String text = exercise.startingText(target);
        if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
            throw new BadInputException(target + ": this file exists, and may hold someone's work; give another name");
        }
        AtomicFiles.write(target, text);
        print(target + "\n");
        note("Open it in any editor, and run: " + Text.command(List.of("view", "--plugin", target.toString())));
        return DONE;
    }
}
