package org.hantei.io;

import java.io.StringWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Range;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.StreamDataWriter;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.emitter.Emitter;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.DocumentEndEvent;
import org.snakeyaml.engine.v2.events.DocumentStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ImplicitTuple;
import org.snakeyaml.engine.v2.events.MappingEndEvent;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.events.SequenceEndEvent;
import org.snakeyaml.engine.v2.events.SequenceStartEvent;
import org.snakeyaml.engine.v2.events.StreamEndEvent;
import org.snakeyaml.engine.v2.events.StreamStartEvent;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.resolver.ScalarResolver;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** Feeds a {@link Mapping} to the library's emitter, and refuses to write more than {@link Yaml} would read. */
public final class YamlWriter {
    private static final String MERGE = "<<";
    private static final ScalarResolver RESOLVER = new CoreSchema().getScalarResolver();

    private final Output output = new Output();
    private final Emitter emitter = new Emitter(
            DumpSettings.builder()
                    .setSplitLines(false)
                    .setIndicatorIndent(2)
                    .setIndentWithIndicator(true)
                    .build(),
            output);
    private final Map<Mapping, Anchor> anchors = new HashMap<>();
    private final MathContext digits;
    private int values;

    private static final class Output extends StringWriter implements StreamDataWriter {}

    private YamlWriter(MathContext digits) {
        this.digits = digits;
    }

    public static String write(Mapping root) {
        return write(root, MathContext.UNLIMITED);
    }

    public static String write(Mapping root, MathContext digits) {
        YamlWriter writer = new YamlWriter(digits);
        writer.emitter.emit(new StreamStartEvent());
        writer.emitter.emit(new DocumentStartEvent(false, Optional.empty(), Map.of()));
        writer.mapping(root, Optional.empty());
        writer.emitter.emit(new DocumentEndEvent(false));
        writer.emitter.emit(new StreamEndEvent());
        return writer.output.toString();
    }

    /** Keys to merge into a mapping. They are written the first time, and referred to after that. */
    public static Mapping merging(Mapping shared) {
        return Mapping.line().put(MERGE, shared);
    }

    private void mapping(Mapping mapping, Optional<Anchor> anchor) {
        emit(new MappingStartEvent(
                anchor, Optional.empty(), true, mapping.onOneLine() ? FlowStyle.FLOW : FlowStyle.BLOCK));
        mapping.entries().forEach((key, value) -> {
            scalar(key, true, ScalarStyle.PLAIN);
            if (key.equals(MERGE)) {
                shared((Mapping) value);
            } else {
                value(value);
            }
        });
        emitter.emit(new MappingEndEvent());
    }

    private void shared(Mapping mapping) {
        Anchor anchor = new Anchor("kind" + anchors.size());
        Anchor earlier = anchors.putIfAbsent(mapping, anchor);
        if (earlier == null) {
            mapping(mapping, Optional.of(anchor));
        } else {
            emit(new AliasEvent(Optional.of(earlier)));
        }
    }

    private void value(Object value) {
        if (value instanceof Mapping mapping) {
            mapping(mapping, Optional.empty());
        } else if (value instanceof List<?> items) {
            boolean tall = items.stream().anyMatch(item -> item instanceof Mapping || item instanceof Bounds);
            emit(new SequenceStartEvent(
                    Optional.empty(), Optional.empty(), true, tall ? FlowStyle.BLOCK : FlowStyle.FLOW));
            items.forEach(this::value);
            emitter.emit(new SequenceEndEvent());
        } else if (value instanceof Vec vec) {
            value(List.of(vec.x(), vec.y()));
        } else if (value instanceof Bounds bounds) {
            value(List.of(bounds.minX(), bounds.minY(), bounds.width(), bounds.height()));
        } else if (value instanceof Enum<?> constant) {
            value(constant.name().toLowerCase(Locale.ROOT));
        } else if (value instanceof String text) {
            boolean picture = text.endsWith("\n");
            scalar(
                    text,
                    RESOLVER.resolve(text, true).equals(Tag.STR),
                    picture ? ScalarStyle.LITERAL : ScalarStyle.PLAIN);
        } else if (value instanceof Double number && Double.isFinite(number)) {
            scalar(Range.plain(BigDecimal.valueOf(number).round(digits).doubleValue()), true, ScalarStyle.PLAIN);
        } else {
            scalar(value.toString(), true, ScalarStyle.PLAIN);
        }
    }

    private void scalar(String text, boolean mayBeUnquoted, ScalarStyle style) {
        emit(new ScalarEvent(Optional.empty(), Optional.empty(), new ImplicitTuple(mayBeUnquoted, true), text, style));
    }

    private void emit(Event value) {
        if (++values > Yaml.MOST_VALUES || output.getBuffer().length() > Yaml.MOST_MEBIBYTES << 20) {
            throw new BadInputException("the scene is past the limits of a scene file, which are " + Yaml.MOST_VALUES
                    + " values and " + Yaml.MOST_MEBIBYTES + " MiB; make it of fewer bodies");
        }
        emitter.emit(value);
    }
}
