package org.hantei.report;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.experiment.Verdict;
import org.hantei.referee.Check;
import org.hantei.scene.Parameter;
import org.hantei.text.Text;
import org.hantei.trial.BreakingPoint;
import org.hantei.trial.Scorecard;
import org.jspecify.annotations.Nullable;

/** One cell of a scorecard in words, for reports and the window alike. A part that it does not have is empty. */
public record CellText(Scorecard.Cell cell, @Nullable Parameter parameter) {
    /** The value that a trial's verdicts are at, such as "mass ratio 100:1". */
    public static String ownValue(@Nullable Parameter parameter) {
        return parameter == null ? "" : parameter.name() + " " + withUnit(parameter.value(), parameter);
    }

    public String verdict() {
        if (cell.verdict() == Verdict.FAIL) {
            return cell.missedNarrowly() ? "near miss" : "FAIL";
        }
        return cell.verdict().label();
    }

    /** Such as "holds to 30:1". */
    public String breakingPoint() {
        BreakingPoint point = cell.breakingPoint();
        if (point == null || parameter == null) {
            return "";
        }
        Double holdsTo = point.holdsTo();
        Double failsAt = point.failsAt();
        if (failsAt == null) {
            return holdsTo == null || parameter.descends()
                    ? "holds for all tried"
                    : "holds to " + withUnit(holdsTo, parameter) + "+";
        }
        String limit = holdsTo == null
                ? "fails at " + withUnit(failsAt, parameter)
                : (parameter.descends() ? "holds down to " : "holds to ") + withUnit(holdsTo, parameter);
        return limit + (point.erratic() ? " (erratic)" : "");
    }

    /** Every value that was run, with its verdict, unless all passed. */
    public String values() {
        BreakingPoint point = cell.breakingPoint();
        if (point == null || parameter == null || point.failed().isEmpty()) {
            return "";
        }
        String passes = point.passed().isEmpty() ? "" : "Passes at " + list(point.passed(), parameter) + ". ";
        return passes + "Fails at " + list(point.failed(), parameter) + ".";
    }

    /** A failure shows what it missed, and a pass its first check. */
    public String measured() {
        Stream<Check> shown = cell.verdict() == Verdict.PASS
                ? cell.checks().stream().limit(1)
                : cell.checks().stream().filter(check -> !check.passed());
        return shown.map(Check::inWords).collect(Collectors.joining("; "));
    }

    /** Says whose word it is, unless it was shown or seen. */
    public String cause() {
        String cause = cell.cause();
        Scorecard.CauseSource source = cell.causeSource();
        if (cause == null || source == Scorecard.CauseSource.NONE) {
            return "";
        }
        if (source == null && !cell.checks().isEmpty()) {
            return "An earlier Hantei's guess: " + Text.oneLine(cause);
        }
        return (source == Scorecard.CauseSource.SCENE ? "The scene's file says: " : "") + Text.oneLine(cause);
    }

    public String approximations() {
        return cell.approximated().isEmpty() || cell.verdict() == Verdict.UNSUPPORTED
                ? ""
                : "It only approximates " + Text.list(cell.approximated(), "and") + ".";
    }

    public String remedy() {
        Scorecard.Fix fix = cell.remedy();
        if (fix == null) {
            return cell.remediesTried() == 0 ? "" : "none works, of " + cell.remediesTried() + " tried.";
        }
        String then = IntStream.range(
                        0, Math.min(cell.checks().size(), fix.checks().size()))
                .filter(index -> !cell.checks().get(index).passed())
                .limit(1)
                .mapToObj(index -> "Then " + fix.checks().get(index).inWords() + ". ")
                .collect(Collectors.joining());
        Double failsAt = fix.failsAt();
        return fix.change() + ". " + then + "A step goes from " + Text.figure(fix.stepMillisBefore() * 1000) + " to "
                + Text.figure(fix.stepMillisAfter() * 1000) + " microseconds."
                + (failsAt == null || parameter == null
                        ? ""
                        : " It is no cure at " + withUnit(failsAt, parameter) + ".");
    }

    private static String list(List<Double> values, Parameter parameter) {
        List<String> words = IntStream.range(0, values.size())
                .mapToObj(index -> index == values.size() - 1 || !hasWordForUnit(parameter)
                        ? withUnit(values.get(index), parameter)
                        : number(values.get(index)))
                .toList();
        return Text.list(words, "and");
    }

    private static String withUnit(double value, Parameter parameter) {
        return number(value) + (hasWordForUnit(parameter) ? " " : "") + parameter.unit();
    }

    private static boolean hasWordForUnit(Parameter parameter) {
        return !parameter.unit().isEmpty()
                && Character.isLetter(parameter.unit().codePointAt(0));
    }

    private static String number(double value) {
        return new DecimalFormat("#,##0.############", DecimalFormatSymbols.getInstance(Locale.ROOT)).format(value);
    }
}
