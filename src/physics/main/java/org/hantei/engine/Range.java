package org.hantei.engine;

import java.math.BigDecimal;
import org.hantei.geometry.Vec;

/** The numbers that a value may take, ends included. Public for Hantei's own use. */
public record Range(double min, double max) {
    public static final Range POSITION = new Range(-1e9, 1e9);
    public static final Range SPEED = new Range(-1e7, 1e7);
    public static final Range FORCE = new Range(-1e15, 1e15);

    /** Returns the value, or refuses one outside the range or NaN. */
    public double check(String what, double value) {
        if (!(value >= min && value <= max)) {
            throw new BadInputException(what + " is " + plain(value) + "; give a number from " + this);
        }
        return value;
    }

    public Vec check(String what, Vec value) {
        check(what, value.x());
        check(what, value.y());
        return value;
    }

    /** A number as people write it: 2 and not 2.0, 0.0001 and not 1.0E-4. */
    public static String plain(double value) {
        return Math.abs(value) <= 1e15
                ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
                : Double.toString(value);
    }

    @Override
    public String toString() {
        return plain(min) + " to " + plain(max);
    }
}
