package org.hantei.choice;

import java.util.Locale;
import java.util.Optional;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Entrant;
import org.hantei.engine.Setting;

/** A setting that trades time for quality. It is known by its name, so a plug-in's are found too. A flag is 0 or 1. */
record Knob(String name, Kind kind) {
    enum Kind {
        REPAIR(1.05),
        /** The frequency of the spring that a soft contact is. */
        STIFFNESS(1.05),
        CONTINUOUS(1.1),
        ITERATIONS(1.4),
        /** Substeps inside the solver, which share one search for contacts. */
        SOLVER_SUBSTEPS(1.6),
        SUBSTEPS(2);

        /** Roughly what doubling it, or turning it on, multiplies a step's time by. It only orders the search. */
        final double cost;

        Kind(double cost) {
            this.cost = cost;
        }

        boolean isFlag() {
            return this == REPAIR || this == CONTINUOUS;
        }
    }

    static Optional<Knob> of(Setting setting) {
        String name = setting.name().toLowerCase(Locale.ROOT);
        boolean flag = setting.defaultValue() instanceof Boolean;
        boolean count = setting.defaultValue() instanceof Integer;
        Kind kind = null;
        if (flag && name.equals("repair")) {
            kind = Kind.REPAIR;
        } else if (flag && name.equals("continuous")) {
            kind = Kind.CONTINUOUS;
        } else if (setting.defaultValue() instanceof Number && name.equals("contacthertz")) {
            kind = Kind.STIFFNESS;
        } else if (count && name.contains("iterations")) {
            kind = Kind.ITERATIONS;
        } else if (count && name.contains("substep")) {
            kind = name.equals("substeps") ? Kind.SUBSTEPS : Kind.SOLVER_SUBSTEPS;
        }
        return Optional.ofNullable(kind).map(found -> new Knob(setting.name(), found));
    }

    int valueIn(Entrant entrant) {
        Object value = entrant.settings().asMap().get(name);
        return value instanceof Number number ? number.intValue() : Boolean.TRUE.equals(value) ? 1 : 0;
    }

    int lowest() {
        return kind.isFlag() ? 0 : 1;
    }

    /** Empty for a value that the engine does not take. */
    Optional<Entrant> set(Entrant entrant, int value) {
        try {
            return Optional.of(
                    entrant.with(name + "=" + (kind.isFlag() ? String.valueOf(value > 0) : String.valueOf(value))));
        } catch (BadInputException outOfRange) {
            return Optional.empty();
        }
    }
}
