package org.hantei.scene.yaml;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Range;
import org.hantei.io.Node;
import org.hantei.io.Placeholders;
import org.hantei.scene.Parameter;

/** Reads {@code parameter}, and puts its value into the rest of the file. */
final class ParameterReader {
    static final List<String> KEYS = List.of("name", "values", "value", "unit");

    private static final Range ANY = new Range(-1e15, 1e15);
    private static final int MOST_VALUES = 32;

    private ParameterReader() {}

    /** {@code chosen} replaces the file's own value. */
    static Parameter read(Node node, OptionalDouble chosen) {
        Node name = node.only(KEYS).get("name");
        if (!Placeholders.NAME.matcher(name.text()).matches()) {
            throw name.refuse("'" + BadInputException.shortened(name.text())
                    + "' cannot name a parameter; start with a letter, and use only letters, digits and spaces");
        }
        List<Double> values = values(node.get("values"));
        double own = node.number("value", ANY, values.get(values.size() - 1)) + 0.0;
        if (!values.contains(own)) {
            throw node.get("value")
                    .refuse("value is " + Range.plain(own) + ", which is not among 'values'; add it there");
        }
        return new Parameter(name.text(), node.find("unit").map(Node::text).orElse(""), chosen.orElse(own), values);
    }

    private static List<Double> values(Node node) {
        if (node.items().size() < 2 || node.items().size() > MOST_VALUES) {
            throw node.refuse("values is a list of " + node.items().size() + "; give 2 to " + MOST_VALUES + " numbers");
        }
        // Adding zero turns -0 into 0.
        List<Double> values =
                node.items().stream().map(item -> item.number(ANY) + 0.0).toList();
        double direction = Math.signum(values.get(1) - values.get(0));
        if (IntStream.range(1, values.size()).anyMatch(i -> direction * (values.get(i) - values.get(i - 1)) <= 0)) {
            throw node.refuse("the values neither rise nor fall throughout; list each once, from easiest to hardest");
        }
        return values;
    }

    static Node fill(Node root, Parameter parameter) {
        Node filled = new Placeholders(parameter.name(), parameter.value()).fill(root);
        if (filled.equals(root)) {
            throw root.get("parameter")
                    .refuse("nothing depends on the parameter; write $(" + parameter.name() + ") in place of a number");
        }
        return filled;
    }
}
