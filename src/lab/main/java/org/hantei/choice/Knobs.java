package org.hantei.choice;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.choice.Knob.Kind;
import org.hantei.engine.Entrant;
import org.hantei.text.Text;

/** The settings of one engine that a search may change, and the order in which it tries changes to them. */
final class Knobs {
    /** Settings to try, and roughly what they multiply a step's time by. */
    record Move(Entrant settings, double cost) {}

    private final Entrant given;
    private final List<Knob> free;

    /** A setting that the entrant names is never changed. */
    Knobs(Entrant given) {
        this.given = given;
        free = of(given).filter(knob -> !isNamed(knob.name())).toList();
    }

    static Stream<Knob> of(Entrant entrant) {
        return entrant.engine().settings().stream().flatMap(setting -> Knob.of(setting).stream());
    }

    boolean isNamed(String setting) {
        return Stream.of(given.spec().overrides().split(",", -1))
                .anyMatch(assignment -> assignment.split("=", 2)[0].strip().equals(setting));
    }

    /** The most costly first. */
    List<Knob> free() {
        return free.stream().sorted(Comparator.comparing(Knob::kind).reversed()).toList();
    }

    /** What to try, in order, for a run that fell short. */
    List<Move> raises(Audit audit, double overlapPx) {
        Entrant from = audit.entrant();
        Stream<Move> moves;
        if (!audit.safety().isWithin(overlapPx)) {
            // More iterations can keep a crowd out of a wall. They could only stop tunnelling by chance.
            moves = Stream.of(
                    flag(from, Kind.CONTINUOUS, true),
                    doubled(from, Kind.ITERATIONS, audit.safety().losesBodies() ? 0 : 1),
                    doubled(from, Kind.SOLVER_SUBSTEPS, audit.safety().losesBodies() ? 0 : 1),
                    doubled(from, Kind.SUBSTEPS, 1),
                    flag(from, Kind.REPAIR, true),
                    doubled(from, Kind.SUBSTEPS, 2),
                    doubled(from, Kind.SUBSTEPS, 3),
                    doubled(from, Kind.SUBSTEPS, 4));
        } else {
            // The flags do nothing for overlap, but a scene's own expectations may depend on them either way.
            Stream<Move> flags = Stream.of(
                    flag(from, Kind.CONTINUOUS, true),
                    flag(from, Kind.REPAIR, true),
                    flag(from, Kind.CONTINUOUS, false));
            Stream<Move> solver = Stream.of(Kind.STIFFNESS, Kind.ITERATIONS, Kind.SOLVER_SUBSTEPS, Kind.SUBSTEPS)
                    .flatMap(kind -> withAndWithoutStiffness(doubled(from, kind, 1), kind, from));
            moves = Stream.concat(flags.filter(move -> !audit.run().passed()), solver);
        }
        return moves.filter(move -> !isSame(move.settings(), from)).toList();
    }

    /** A soft contact sinks by its load over its stiffness, and a stiffer one needs shorter substeps. */
    private Stream<Move> withAndWithoutStiffness(Move move, Kind kind, Entrant from) {
        Entrant stiffer = doubled(move.settings(), Kind.STIFFNESS, 1).settings();
        return kind == Kind.STIFFNESS || isSame(move.settings(), from) || isSame(stiffer, move.settings())
                ? Stream.of(move)
                : Stream.of(new Move(stiffer, move.cost()), move);
    }

    Entrant repaired(Entrant from) {
        return flag(from, Kind.REPAIR, true).settings();
    }

    /** Cheaper settings, starting with those that give up least. Continuous collision goes last. */
    List<Entrant> reductions(Entrant from) {
        Entrant discrete = flag(from, Kind.CONTINUOUS, false).settings();
        return Stream.of(from, discrete)
                .flatMap(start -> Stream.of(start, divided(start, 2), divided(start, 4)))
                .map(Entrant::label)
                .distinct()
                .skip(1)
                .map(label -> Entrant.parse(label, List.of(from.engine())))
                .toList();
    }

    /** Settings that may cure a failed trial, the cheapest first. */
    List<Entrant> remedies(Entrant from) {
        return Stream.concat(
                        Stream.of(flag(from, Kind.CONTINUOUS, true)),
                        Stream.of(Kind.ITERATIONS, Kind.SOLVER_SUBSTEPS, Kind.SUBSTEPS)
                                .flatMap(kind -> Stream.of(1, 2, 3).map(times -> doubled(from, kind, times))))
                .filter(move -> !isSame(move.settings(), from))
                .sorted(Comparator.comparingDouble(Move::cost))
                .map(Move::settings)
                .toList();
    }

    /** The same settings, written as the entrant that was given, followed by only the values that differ from it. */
    Entrant spelledOut(Entrant entrant) {
        Map<String, Object> before = given.settings().asMap();
        String changes = entrant.settings().asMap().entrySet().stream()
                .filter(setting -> !setting.getKey().equals("preset"))
                .filter(setting -> !Objects.equals(setting.getValue(), before.get(setting.getKey())))
                .map(setting -> setting.getKey() + "=" + Text.value(setting.getValue()))
                .collect(Collectors.joining(","));
        return changes.isEmpty() ? given : given.with(changes);
    }

    private Move flag(Entrant from, Kind kind, boolean on) {
        return new Move(changed(from, kind, value -> on ? 1 : 0), kind.cost);
    }

    private Move doubled(Entrant from, Kind kind, int times) {
        return new Move(changed(from, kind, value -> value << times), Math.pow(kind.cost, times));
    }

    private Entrant divided(Entrant from, int divisor) {
        IntUnaryOperator roundedUp = value -> (value + divisor - 1) / divisor;
        return changed(changed(from, Kind.ITERATIONS, roundedUp), Kind.SOLVER_SUBSTEPS, roundedUp);
    }

    private Entrant changed(Entrant from, Kind kind, IntUnaryOperator change) {
        Entrant result = from;
        for (Knob knob : free) {
            if (knob.kind() == kind) {
                result = knob.set(result, change.applyAsInt(knob.valueIn(result)))
                        .orElse(result);
            }
        }
        return spelledOut(result);
    }

    private static boolean isSame(Entrant one, Entrant other) {
        return one.settings().asMap().equals(other.settings().asMap());
    }
}
