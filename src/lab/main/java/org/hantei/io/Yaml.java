package org.hantei.io;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.hantei.engine.BadInputException;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Turns the YAML parser's events into {@link Node}s, within limits. Tags are ignored, so a file can load no code. */
public final class Yaml {
    public static final int MOST_MEBIBYTES = 8;

    private static final int DEEPEST = 32;
    static final int MOST_VALUES = 600_000;
    /** With each alias counted as everything that it stands for. */
    private static final int MOST_EXPANDED = 2_000_000;

    private record Anchored(Node node, int values) {}

    private final String file;
    private final Iterator<Event> events;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private int values;
    private int written;

    private Yaml(String file, String text) {
        this.file = file;
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                .setBufferSize(1 << 18)
                .build();
        events = new Parse(settings).parseString(withoutLooseTabs(text)).iterator();
    }

    public static Node parse(String file, String text) {
        try {
            return new Yaml(file, text).document();
        } catch (MarkedYamlEngineException malformed) {
            String context = malformed
                    .getContextMark()
                    .map(mark -> " (" + malformed.getContext() + " from line " + (mark.getLine() + 1) + ")")
                    .orElse("");
            throw new BadInputException(file + ":" + lineOf(malformed.getProblemMark()) + ": not valid YAML: "
                    + malformed.getProblem() + context + "; check the brackets and quotes, and indent with spaces");
        } catch (ReaderException unprintable) {
            long line = 1
                    + text.codePoints()
                            .limit(unprintable.getPosition())
                            .filter(c -> c == '\n')
                            .count();
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "%s:%d: the character U+%04X is not allowed in YAML; remove it",
                    file,
                    line,
                    unprintable.getCodePoint()));
        } catch (YamlEngineException malformed) {
            throw new BadInputException(file + ": not valid YAML: " + malformed.getMessage());
        }
    }

    /** The parser refuses tabs even where they mean nothing: at the end of a line, and anywhere in JSON. */
    private static String withoutLooseTabs(String text) {
        return text.stripLeading().startsWith("{")
                ? text.replace('\t', ' ')
                : text.lines().map(String::stripTrailing).collect(Collectors.joining("\n", "", "\n"));
    }

    private Node document() {
        events.next();
        if (events.next().getEventId() == Event.ID.StreamEnd) {
            throw new BadInputException(
                    file + ":1: the file is empty; a scene needs at least 'version: 1' and 'bodies'");
        }
        Node root = node("the file", events.next(), 0);
        events.next();
        Event after = events.next();
        if (after.getEventId() != Event.ID.StreamEnd) {
            throw refuse(after, "a second YAML document starts here; keep one scene in a file");
        }
        return root;
    }

    private Node node(String label, Event event, int depth) {
        int valuesBefore = values;
        if (event instanceof AliasEvent alias) {
            Anchored anchored = anchors.get(alias.getAlias().getValue());
            if (anchored == null) {
                throw BadInputException.unknown("anchor", alias.getAlias().getValue(), anchors.keySet())
                        .at(placeOf(event));
            }
            count(anchored.values(), event);
            return anchored.node();
        }
        if (depth > DEEPEST) {
            throw refuse(event, "values are nested more than " + DEEPEST + " deep; check for unclosed brackets");
        }
        count(1, event);
        Object content = event instanceof ScalarEvent scalar
                ? scalar.getValue()
                : event.getEventId() == Event.ID.SequenceStart ? items(label, depth) : entries(depth);
        Node node = new Node(file, lineOf(event.getStartMark()), label, content);
        ((NodeEvent) event)
                .getAnchor()
                .ifPresent(anchor -> anchors.put(anchor.getValue(), new Anchored(node, values - valuesBefore)));
        return node;
    }

    private Node.Items items(String label, int depth) {
        List<Node> items = new ArrayList<>();
        for (Event next = events.next(); next.getEventId() != Event.ID.SequenceEnd; next = events.next()) {
            items.add(node(label, next, depth + 1));
        }
        return new Node.Items(List.copyOf(items));
    }

    private Node.Entries entries(int depth) {
        Map<String, Node> entries = new LinkedHashMap<>();
        for (Event next = events.next(); next.getEventId() != Event.ID.MappingEnd; next = events.next()) {
            Node key = node("a key", next, depth + 1);
            Node value = node(key.text(), events.next(), depth + 1);
            if (entries.put(key.text(), new Node(file, key.line(), key.text(), value.content())) != null) {
                throw key.refuse("the key '" + BadInputException.shortened(key.text()) + "' is given twice; keep one");
            }
        }
        Node merged = entries.remove("<<");
        if (merged != null) {
            merged.oneOrMany().forEach(base -> base.entries().forEach(entries::putIfAbsent));
        }
        return new Node.Entries(entries);
    }

    private void count(int more, Event event) {
        values += more;
        if (++written > MOST_VALUES || values > MOST_EXPANDED) {
            throw refuse(
                    event,
                    "the file holds more than "
                            + (written > MOST_VALUES
                                    ? MOST_VALUES + " values"
                                    : MOST_EXPANDED + " values once its aliases are expanded")
                            + ", the limit; use 'repeat' for rows of like bodies");
        }
    }

    private BadInputException refuse(Event event, String problem) {
        return new BadInputException(problem).at(placeOf(event));
    }

    private String placeOf(Event event) {
        return file + ":" + lineOf(event.getStartMark());
    }

    private static int lineOf(Optional<Mark> mark) {
        return mark.map(Mark::getLine).orElse(0) + 1;
    }
}
