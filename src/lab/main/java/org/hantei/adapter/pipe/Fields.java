package org.hantei.adapter.pipe;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.hantei.engine.BadInputException;
import org.hantei.text.Text;
import tools.jackson.databind.JsonNode;

/** An object in a manifest. People write these by hand, so each refusal names the key. */
final class Fields {
    private final JsonNode object;

    Fields(JsonNode object, String... keys) {
        if (!object.isObject()) {
            throw new BadInputException("this is not an object; write its keys between { and }");
        }
        for (String key : object.propertyNames()) {
            if (keys.length > 0 && !List.of(keys).contains(key)) {
                throw BadInputException.unknown("key", key, List.of(keys));
            }
        }
        this.object = object;
    }

    boolean has(String key) {
        return object.has(key);
    }

    List<String> keys() {
        return List.copyOf(object.propertyNames());
    }

    Fields object(String key) {
        return new Fields(get(key, JsonNode::isObject, "an object"));
    }

    String text(String key) {
        return Text.oneLine(get(key, JsonNode::isString, "text in quotes").stringValue());
    }

    double number(String key) {
        return get(
                        key,
                        value -> value.isNumber()
                                && Double.isFinite(value.numberValue().doubleValue()),
                        "a number")
                .doubleValue();
    }

    int integer(String key) {
        return get(key, JsonNode::isInt, "a whole number").intValue();
    }

    boolean flag(String key) {
        return get(key, JsonNode::isBoolean, "true or false").booleanValue();
    }

    /** Empty if the key is absent. */
    List<String> words(String key) {
        return list(key, item -> {
            if (!item.isString()) {
                throw new BadInputException("this is not text; put it in quotes");
            }
            return item.stringValue();
        });
    }

    /** Empty if the key is absent. */
    <T> List<T> list(String key, Function<JsonNode, T> reader) {
        if (!has(key)) {
            return List.of();
        }
        JsonNode items = get(key, JsonNode::isArray, "a list");
        return IntStream.range(0, items.size())
                .mapToObj(i -> {
                    try {
                        return reader.apply(items.get(i));
                    } catch (BadInputException refusal) {
                        throw refusal.at(key + "[" + i + "]");
                    }
                })
                .toList();
    }

    private JsonNode get(String key, Predicate<JsonNode> fits, String wanted) {
        JsonNode value = object.path(key);
        if (!fits.test(value)) {
            throw new BadInputException("'" + key + "' is "
                    + (has(key) ? BadInputException.shortened(value.toString()) : "missing") + "; give " + wanted);
        }
        return value;
    }
}
