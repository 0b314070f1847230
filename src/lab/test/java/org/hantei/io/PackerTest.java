package org.hantei.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.yaml.Scenes;
import org.hantei.sim.Edit;
import org.hantei.sim.Input;
import org.hantei.sim.SharedSetup;
import org.hantei.text.Unpacker;
import org.junit.jupiter.api.Test;

class PackerTest {
    private static final List<Input> PLAY = List.of(
            new Input(true, 1, -1),
            Input.NOBODY.with(List.of(
                    new Edit.Drag("a", new Vec(-0.0, 0.1)),
                    new Edit.SpawnEnemy(Vec.ZERO),
                    new Edit.AddWall(new Bounds(0, 0, 1, 2)),
                    new Edit.Erase("b"),
                    new Edit.Shoot(Vec.ZERO, new Vec(1, 1)))));

    private final Set<String> signatures = new TreeSet<>();

    private static Stream<SharedSetup> builtIn() {
        return Stream.concat(Scenes.PLAYABLE.stream(), Scenes.TRIALS.stream())
                .map(name -> new SharedSetup(Scenes.load(name), 7, Long.MIN_VALUE, PLAY));
    }

    /** Each object comes back as its class's name, with its fields by name. */
    private Object roundTrip(Object value) {
        return Unpacker.unpack(Packer.pack(value), (signature, values) -> {
            signatures.add(signature);
            String[] names = signature.split("[(,)]");
            Map<String, Object> fields = new TreeMap<>();
            for (int i = 0; i < values.length; i++) {
                fields.put(signature.endsWith("()") ? "ordinal" : names[i + 1], values[i]);
            }
            return List.of(names[0], fields);
        });
    }

    /** The same form, made straight from the object. */
    private static Object spelledOut(Object value) throws IllegalAccessException {
        if (value == null || value instanceof Number || value instanceof String || value instanceof Boolean) {
            return value;
        }
        if (value instanceof Enum<?> constant) {
            return List.of(constant.getDeclaringClass().getName(), Map.of("ordinal", constant.ordinal()));
        }
        if (value instanceof Map<?, ?> map) {
            Map<Object, Object> entries = new LinkedHashMap<>();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                entries.put(spelledOut(entry.getKey()), spelledOut(entry.getValue()));
            }
            return entries;
        }
        if (value instanceof Collection<?> collection) {
            List<Object> items = new ArrayList<>();
            for (Object item : collection) {
                items.add(spelledOut(item));
            }
            return value instanceof Set ? Set.copyOf(items) : items;
        }
        Map<String, Object> fields = new TreeMap<>();
        for (Field field : value.getClass().getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers())) {
                field.setAccessible(true);
                fields.put(field.getName(), spelledOut(field.get(value)));
            }
        }
        return List.of(value.getClass().getName(), fields);
    }

    @Test
    void everyFieldOfEveryBuiltInSceneArrives() throws IllegalAccessException {
        for (SharedSetup setup : builtIn().toList()) {
            assertThat(roundTrip(setup).equals(spelledOut(setup)))
                    .as(setup.scene().name())
                    .isTrue();
        }
    }

    @Test
    void theScriptCanMakeEveryClassThatAPageCarries() {
        assumeTrue(LivePage.hasScript(), "the script is compiled by Maven");
        builtIn().forEach(this::roundTrip);
        String script = TextFiles.resource(LivePage.class, "/org/hantei/web/hantei.js");
        assertThat(signatures).hasSizeGreaterThan(30).allMatch(script::contains);
        // Either would end the page's script element early.
        assertThat(script.contains("</script") || script.contains("<!--")).isFalse();
    }

    @Test
    void numbersKeepTheirBitsAndNamesTheirLetters() {
        List<Object> values = new ArrayList<>(Arrays.asList(
                0.0,
                -0.0,
                0.0,
                Double.NaN,
                1.0,
                Double.POSITIVE_INFINITY,
                Double.NEGATIVE_INFINITY,
                null,
                1e300,
                1e-300,
                "",
                "",
                "a.09",
                "a.10",
                "a.11",
                "9999999999",
                "91000000000",
                "10000000000",
                "\ud800</script>",
                "٣",
                "4"));
        new Random(1).longs(2000).mapToObj(Double::longBitsToDouble).forEach(values::add);
        new Random(2).doubles(2000, -1e3, 1e3).forEach(values::add);
        assertThat(roundTrip(values)).isEqualTo(values);
    }

    @Test
    void aGridOfTilesTakesLessThanAByteEach() {
        List<Actor> tiles = IntStream.range(0, 20_000)
                .mapToObj(tile ->
                        Actor.wall("tile", tile, Bounds.centredOn(new Vec(tile % 200 * 16, tile / 200 * 16), 16, 16)))
                .toList();
        assertThat(Packer.pack(tiles).length()).isLessThan(tiles.size());
    }

    @Test
    void whatCannotBeSentIsRefusedRatherThanDropped() {
        record Odd(Object field) {}
        for (Object field : List.of(new int[1], (Runnable) () -> {})) {
            assertThatThrownBy(() -> Packer.pack(new Odd(field))).hasMessageContaining("cannot be sent to a web page");
        }
    }
}
