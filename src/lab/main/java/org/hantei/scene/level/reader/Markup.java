package org.hantei.scene.level.reader;

import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.hantei.engine.BadInputException;
import org.hantei.io.TextFiles;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.json.JsonMapper;

/** Reads XML or JSON into {@link Element}s, as a stream, so that cells take four bytes each and limits bite early. */
final class Markup {
    /** Where an XML element keeps its tag, its text, and the cells that it lists as elements. */
    static final String TAG = "#tag";

    static final String TEXT = "#text";
    static final String CELLS = "#cells";
    /** What only LDtk's editor uses. */
    private static final Set<String> SKIPPED =
            Set.of("autoRuleGroups", "fieldDefs", "realEditorValues", "savedSelections");
    /** LDtk's placed tiles, which are most of its files. Each becomes x, y and the tile's id in one flat array. */
    private static final Set<String> PLACED_TILES = Set.of("gridTiles", "autoLayerTiles");

    /** Ogmo's cells, which come in rows, in pairs or as characters. Each is read as one flat array. */
    private static final Set<String> FLATTENED = Set.of("grid", "grid2D", "data2D", "dataCoords", "dataCoords2D");

    private final Budget budget;
    private final Map<Path, Element> referred = new HashMap<>();

    Markup(Budget budget) {
        this.budget = budget;
    }

    static boolean isMarkup(String text) {
        return Pattern.compile("\\s*+(<[?!a-zA-Z]|\\{\\s*+\")").matcher(text).lookingAt();
    }

    Element parse(Path file, String text) {
        if (text.isBlank()) {
            throw new BadInputException(file, 1, "the file is empty; save the map again from its editor");
        }
        return text.stripLeading().startsWith("<")
                ? xml(file, text.stripLeading().startsWith("<?xml") ? text.stripLeading() : text)
                : json(file, text);
    }

    /** Only ordinary files are opened, never an address, and each at most once. Empty if there is no such file. */
    Optional<Element> follow(Element from, String reference) {
        String relative = reference.replace('\\', '/');
        if (relative.contains("://") || relative.startsWith("//")) {
            throw from.refuse("'" + BadInputException.shortened(reference)
                    + "' is a network address, and maps are only read from disk; copy the file beside the map");
        }
        Path file = from.file.resolveSibling(TextFiles.path(relative)).normalize();
        return Files.isRegularFile(file)
                ? Optional.of(referred.computeIfAbsent(file, absent -> parse(file, budget.read(file))))
                : Optional.empty();
    }

    private Element xml(Path file, String text) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        try {
            XMLStreamReader reader = factory.createXMLStreamReader(new StringReader(text));
            while (!reader.isStartElement()) {
                reader.next();
            }
            return element(file, reader, 0);
        } catch (XMLStreamException | NoSuchElementException | MissingResourceException malformed) {
            int line = malformed instanceof XMLStreamException placed && placed.getLocation() != null
                    ? placed.getLocation().getLineNumber()
                    : 1;
            throw malformed(
                    file, line, "XML", String.valueOf(malformed.getMessage()).replaceFirst("(?s).*Message: ", ""));
        }
    }

    private Element element(Path file, XMLStreamReader reader, int depth) throws XMLStreamException {
        Element element = new Element(file, reader.getLocation().getLineNumber());
        String tag = reader.getLocalName();
        budget.spendValues(3 + reader.getAttributeCount(), depth, element);
        element.put(TAG, tag);
        for (int i = 0; i < reader.getAttributeCount(); i++) {
            element.put(reader.getAttributeLocalName(i), reader.getAttributeValue(i));
        }
        boolean holdsCells = tag.equals("data") || tag.equals("chunk");
        StringBuilder text = new StringBuilder();
        IntStream.Builder cells = IntStream.builder();
        while (reader.next() != XMLStreamConstants.END_ELEMENT) {
            if (reader.isStartElement() && holdsCells && reader.getLocalName().equals("tile")) {
                cells.add((int) (long)
                        element.number("gid", Objects.requireNonNullElse(reader.getAttributeValue(null, "gid"), "0")));
                reader.nextTag();
            } else if (reader.isStartElement()) {
                element.add(reader.getLocalName(), element(file, reader, depth + 1));
            } else if (reader.isCharacters() && !reader.isWhiteSpace()) {
                text.append(reader.getTextCharacters(), reader.getTextStart(), reader.getTextLength());
            }
        }
        element.put(TEXT, text.toString());
        element.put(CELLS, cells.build().toArray());
        return element;
    }

    private Element json(Path file, String text) {
        try (JsonParser parser = JsonMapper.shared().createParser(text)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw malformed(file, 1, "XML or JSON", "it starts with neither < nor {");
            }
            return object(file, parser, 0, text.contains("\"layerInstances\""));
        } catch (StreamConstraintsException pastLimit) {
            throw malformed(file, 1, "JSON", "it is nested too deep, or one value is too long");
        } catch (JacksonException malformed) {
            throw malformed(
                    file,
                    malformed.getLocation() == null
                            ? 1
                            : malformed.getLocation().getLineNr(),
                    "JSON",
                    malformed.getOriginalMessage().replaceFirst("(?s)( ?\\(|: enable).*", ""));
        }
    }

    private Element object(Path file, JsonParser parser, int depth, boolean ldtk) {
        Element element = new Element(file, parser.currentLocation().getLineNr());
        budget.spendValues(2, depth, element);
        for (String key = parser.nextName(); key != null; key = parser.nextName()) {
            JsonToken token = parser.nextToken();
            budget.spendValues(1, depth, element);
            if (ldtk && SKIPPED.contains(key)) {
                parser.skipChildren();
            } else if (ldtk && token == JsonToken.START_ARRAY && PLACED_TILES.contains(key)) {
                element.put(key, placedTiles(element, parser));
            } else if (token == JsonToken.START_OBJECT) {
                element.add(key, object(file, parser, depth + 1, ldtk));
            } else if (token == JsonToken.START_ARRAY && FLATTENED.contains(key)) {
                element.put(key, flattened(element, parser));
            } else if (token == JsonToken.START_ARRAY) {
                array(element, key, parser, depth + 1, ldtk);
            } else if (token != JsonToken.VALUE_NULL) {
                element.put(key, parser.getString());
            }
        }
        return element;
    }

    private static int[] placedTiles(Element owner, JsonParser parser) {
        IntStream.Builder values = IntStream.builder();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            int[] at = {};
            int id = 0;
            boolean object = parser.currentToken() == JsonToken.START_OBJECT;
            for (String key = object ? parser.nextName() : null; key != null; key = parser.nextName()) {
                JsonToken token = parser.nextToken();
                if (key.equals("px") && token == JsonToken.START_ARRAY) {
                    at = flattened(owner, parser);
                } else if (key.equals("t") && token.isNumeric()) {
                    id = parser.getIntValue();
                } else {
                    parser.skipChildren();
                }
            }
            if (at.length != 2 || id < 0) {
                throw owner.refuse(
                        "a tile has no position or a negative id; save the project again from a current LDtk");
            }
            values.add(at[0]).add(at[1]).add(id);
        }
        return values.build().toArray();
    }

    /** A string stands for its first character. */
    private static int[] flattened(Element owner, JsonParser parser) {
        IntStream.Builder cells = IntStream.builder();
        for (int open = 1, count = 0; open > 0; count++) {
            JsonToken token = parser.nextToken();
            Budget.checkCells(count, owner);
            open += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
            if (token.isScalarValue()) {
                cells.add(
                        token.isNumeric()
                                ? parser.getIntValue()
                                : parser.getString().codePoints().findFirst().orElse('0'));
            }
        }
        return cells.build().toArray();
    }

    /** Objects become children, and whole numbers an array. A pair with a fraction in it is kept as text. */
    private void array(Element owner, String key, JsonParser parser, int depth, boolean ldtk) {
        int[] numbers = new int[2];
        int count = 0;
        StringJoiner firstTwo = new StringJoiner(" ");
        boolean whole = true;
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            if (token == JsonToken.START_OBJECT) {
                owner.add(key, object(owner.file, parser, depth + 1, ldtk));
            } else if (token.isNumeric()) {
                Budget.checkCells(count + 1L, owner);
                numbers = count < numbers.length ? numbers : Arrays.copyOf(numbers, count + count / 2);
                whole &= token == JsonToken.VALUE_NUMBER_INT;
                numbers[count++] = token == JsonToken.VALUE_NUMBER_INT ? (int) parser.getLongValue() : 0;
                if (count <= 2) {
                    firstTwo.add(parser.getString());
                }
            } else if (token == JsonToken.VALUE_STRING && key.equals("__tags")) {
                Element tag = new Element(owner.file, parser.currentLocation().getLineNr());
                budget.spendValues(2, depth, tag);
                tag.put(TEXT, parser.getString());
                owner.add(key, tag);
            } else {
                parser.skipChildren();
            }
        }
        if (count > 0) {
            owner.put(key, whole ? Arrays.copyOf(numbers, count) : firstTwo.toString());
        }
    }

    private static BadInputException malformed(Path file, int line, String format, String cause) {
        return new BadInputException(
                file,
                Math.max(1, line),
                "not valid " + format + " (" + cause.strip() + "); save the map again from its editor");
    }
}
