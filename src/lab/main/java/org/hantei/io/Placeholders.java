package org.hantei.io;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Range;

/** Works out each {@code $(32 * links + 8)} in a file's values, for one variable. */
public final class Placeholders {
    /** What a variable may be called. */
    public static final Pattern NAME = Pattern.compile("\\p{L}(?:[\\p{L}\\d_ ]*[\\p{L}\\d_])?");

    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\(([^)]*+)(\\)?)");
    private static final Pattern OPERAND = Pattern.compile(
            " *+([-+*/]) *+(-?) *+(?:((?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?)|(" + NAME + ")) *+");
    /** Fewer digits than a double has, so that 0.1 * 30 is the whole number that it looks like. */
    private static final MathContext DIGITS = new MathContext(14);

    private final String name;
    private final double value;

    public Placeholders(String name, double value) {
        this.name = name;
        this.value = value;
    }

    public Node fill(Node node) {
        Object content;
        if (node.content() instanceof Node.Items list) {
            content = new Node.Items(list.items().stream().map(this::fill).toList());
        } else if (node.content() instanceof Node.Entries map) {
            Map<String, Node> filled = new LinkedHashMap<>();
            map.entries().forEach((key, entry) -> filled.put(key, fill(entry)));
            content = new Node.Entries(filled);
        } else {
            content = node.blame(() -> PLACEHOLDER.matcher(node.text()).replaceAll(this::number));
        }
        return new Node(node.file(), node.line(), node.label(), content);
    }

    private String number(MatchResult placeholder) {
        String quoted = "'" + BadInputException.shortened(placeholder.group()) + "'";
        String formula = "+" + placeholder.group(1);
        Matcher operand = OPERAND.matcher(formula);
        double sum = 0;
        double term = 0;
        for (int at = 0; at < formula.length(); at = operand.end()) {
            if (placeholder.group(2).isEmpty()
                    || !operand.region(at, formula.length()).lookingAt()) {
                throw new BadInputException(quoted + " is not a formula; join numbers and '" + name
                        + "' with + - * and /, and no inner brackets, as in $(2 * " + name + " + 1)");
            }
            double next = valueOf(operand);
            switch (operand.group(1)) {
                case "*" -> term *= next;
                case "/" -> term /= next;
                default -> {
                    sum += term;
                    term = operand.group(1).equals("-") ? -next : next;
                }
            }
        }
        if (!Double.isFinite(sum + term)) {
            throw new BadInputException(quoted + " divides by zero or is too large; change the formula or the values");
        }
        return Range.plain(BigDecimal.valueOf(sum + term).round(DIGITS).doubleValue());
    }

    private double valueOf(Matcher operand) {
        String word = operand.group(4);
        if (word != null && !word.equals(name)) {
            throw new BadInputException(
                    "'" + BadInputException.shortened(word) + "' is not the parameter's name; write '" + name + "'");
        }
        double size = word == null ? Double.parseDouble(operand.group(3)) : value;
        return operand.group(2).isEmpty() ? size : -size;
    }
}
