package org.hantei.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.hantei.engine.BadInputException;
import org.hantei.io.AtomicFiles;
import org.hantei.io.Outputs;
import org.hantei.io.Table;
import org.hantei.lesson.Course;
import org.hantei.lesson.Handout;
import org.hantei.lesson.Lesson;
import org.hantei.lesson.Lessons;
import org.hantei.lesson.Route;
import org.hantei.lesson.question.Question;
import org.hantei.text.Text;
import org.hantei.ui.Desktop;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "lessons",
        description = "List the lessons, open one, or export them as a web page.",
        footer = {
            "%nExamples:",
            "  hantei lessons",
            "  hantei lessons 3",
            "  hantei lessons my-lesson.yaml",
            "  hantei lessons --export handout",
            "  hantei lessons 10 12 --export handout --no-answers"
        })
final class LessonsCommand extends Subcommand {
    @Parameters(
            paramLabel = "N",
            arity = "0..*",
            description = "A lesson's number or file. With --export, any number of them; default: all.")
    private List<String> chosen = new ArrayList<>();

    @Option(
            names = "--export",
            paramLabel = "DIR",
            description = "Write the course to this folder, as one web page that runs offline and prints as a handout.")
    private @Nullable Path export;

    @Option(
            names = "--overwrite",
            description = "Let --export replace an earlier index.html, which is kept as a backup.")
    private boolean overwrite;

    @Option(names = "--no-answers", description = "Leave the answers out of the exported page.")
    private boolean withoutAnswers;

    @Option(names = "--routes", description = "Print the timed routes through the lessons, with their goals.")
    private boolean routes;

    @Override
    public int run() {
        List<Lesson> lessons =
                chosen.stream().map(name -> Lessons.open(name, registry())).toList();
        if (export == null && (lessons.size() > 1 || withoutAnswers)) {
            throw new BadInputException(
                    (withoutAnswers ? "--no-answers is" : "several lessons are") + " for a handout; add --export DIR");
        }
        if (routes && (export != null || !lessons.isEmpty())) {
            throw new BadInputException("--routes prints the routes and nothing else; give it alone");
        }
        if (routes) {
            print(Course.ROUTES.stream().map(LessonsCommand::timetable).collect(Collectors.joining("\n")));
        } else if (export != null) {
            Path file = export.resolve(Handout.FILE);
            if (!overwrite) {
                AtomicFiles.refuseToReplace(file);
            }
            AtomicFiles.createFolder(export);
            String page = withProgress(progress ->
                    Handout.html(lessons.isEmpty() ? Lessons.ALL : lessons, !withoutAnswers, progress, this::note));
            new Outputs(List.of(), this::note).write(file, page);
            print(file + "\n");
        } else if (lessons.isEmpty()) {
            Lessons.ALL.forEach(each -> print(String.format(Locale.ROOT, "%2d  %s\n", each.number(), each.title())));
        } else {
            Desktop.start()
                    .ifPresentOrElse(
                            obstacle -> printInstead(lessons.get(0), obstacle),
                            () -> Desktop.lesson(lessons.get(0), registry()));
        }
        return DONE;
    }

    private static String timetable(Route route) {
        StringBuilder text = new StringBuilder(
                route.title() + " (" + route.minutes() + " minutes)\n" + route.audience() + " Afterwards you can:\n");
        route.goals().forEach(goal -> text.append("  - " + goal + "\n"));
        for (int index = 0; index < route.steps().size(); index++) {
            Route.Step step = route.steps().get(index);
            text.append(String.format(
                    Locale.ROOT, "%10s  %s\n%12s%s\n", route.timeOf(index), step.title(), "", step.task()));
            text.append(step.command().isEmpty() ? "" : " ".repeat(12) + step.command() + "\n");
        }
        return text.toString();
    }

    private void printInstead(Lesson lesson, String obstacle) {
        note("hantei: " + obstacle + ", so here is the lesson's text; --export DIR writes it with its pictures");
        print(lesson.heading() + "\n\n" + String.join("\n\n", lesson.text()) + "\n");
        if (!lesson.table().isEmpty()) {
            Table table = new Table(lesson.table().get(0));
            lesson.table().stream().skip(1).forEach(table::add);
            print("\n" + table.text());
        }
        for (Lesson.Mistake mistake : lesson.mistakes()) {
            for (boolean fixed : new boolean[] {false, true}) {
                print("\n" + (fixed ? "The fix. " : "The mistake. ")
                        + mistake.side(fixed).text() + "\n\n");
                mistake.side(fixed)
                        .code()
                        .lines()
                        .forEach(line -> print((line.marked() ? "  > " : "    ") + Text.printable(line.text()) + "\n"));
            }
        }
        for (Question question : lesson.questions()) {
            print("\nQuestion. " + question.ask() + "\n");
            question.choices().forEach(choice -> print("  - " + choice + "\n"));
        }
    }
}
