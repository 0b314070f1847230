package org.hantei;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.hantei.engine.BodyDef;
import org.hantei.engine.ShapeDef;

/**
 * Expresses a library's collision filters in a scene's 16 layers. The game's own bits are kept where they say it all.
 * Otherwise each set of filters that collide alike gets a layer, which also serves Box2D's positive groups and dyn4j's
 * custom filters.
 */
final class CaptureFilters {
    private static final int LAYERS = Integer.bitCount(BodyDef.ALL_LAYERS);

    /** Every pair of distinct filters is tried, so there is a limit to how many. */
    private static final int MOST_COMPARED = 1024;

    /** A library's filter. Equal filters collide alike. */
    interface Filter {
        long category();

        long mask();

        /** Shapes in the same group never collide, whatever {@link #accepts} says. Zero is no group. */
        default int apart() {
            return 0;
        }

        default Filter withoutGroup() {
            return this;
        }

        /** Both filters of a pair are asked. */
        boolean accepts(Filter other);
    }

    /** A positive group always collides with itself, and a negative one never does. */
    record Box2dFilter(long category, long mask, int group) implements Filter {
        @Override
        public int apart() {
            return Math.min(0, group);
        }

        @Override
        public Filter withoutGroup() {
            return group < 0 ? new Box2dFilter(category, mask, 0) : this;
        }

        @Override
        public boolean accepts(Filter other) {
            return (group > 0 && other instanceof Box2dFilter theirs && group == theirs.group)
                    || (mask & other.category()) != 0;
        }
    }

    private record Layers(int on, int meets) {
        boolean meet(Layers other) {
            return (on & other.meets) != 0 && (other.on & meets) != 0;
        }
    }

    private final Map<Filter, Layers> layers;
    private final Map<Integer, Integer> groups = new HashMap<>();

    CaptureFilters(List<CapturedBody> bodies, CaptureNotes notes) {
        List<Filter> filters = bodies.stream()
                .flatMap(body -> body.fixtures.stream())
                .map(fixture -> fixture.material().filter().withoutGroup())
                .distinct()
                .toList();
        Map<Filter, Layers> byBits = byBits(filters);
        Optional<Map<Filter, Layers>> exact = filters.size() > MOST_COMPARED
                ? Optional.empty()
                : Optional.of(byBits).filter(CaptureFilters::isExact).or(() -> byBehaviour(filters));
        if (exact.isEmpty()) {
            notes.add("the collision filters do not fit " + LAYERS
                    + " layers, so only their categories and masks are kept");
        }
        layers = exact.orElse(byBits);
    }

    ShapeDef apply(Filter filter, ShapeDef shape) {
        Layers own = Objects.requireNonNull(layers.get(filter.withoutGroup()));
        int group = filter.apart() == 0 ? 0 : groups.computeIfAbsent(filter.apart(), unseen -> groups.size() + 1);
        return shape.withLayers(own.on).withMask(own.meets).withCollisionGroup(group);
    }

    /** Categories keep their numbers if those fit, and are otherwise numbered in order. Any excess share the last layer. */
    private static Map<Filter, Layers> byBits(List<Filter> filters) {
        long used = filters.stream().mapToLong(Filter::category).reduce(0, (a, b) -> a | b);
        long numbered = (used & ~BodyDef.ALL_LAYERS) == 0 ? BodyDef.ALL_LAYERS : used;
        Map<Filter, Layers> layers = new LinkedHashMap<>();
        for (Filter filter : filters) {
            int meets = (filter.mask() & used) == used ? BodyDef.ALL_LAYERS : packed(filter.mask() & used, numbered);
            layers.put(filter, new Layers(packed(filter.category(), numbered), meets));
        }
        return layers;
    }

    private static int packed(long bits, long numbered) {
        int packed = 0;
        for (long rest = bits; rest != 0; rest &= rest - 1) {
            packed |= 1 << Math.min(LAYERS - 1, Long.bitCount(numbered & (Long.lowestOneBit(rest) - 1)));
        }
        return packed;
    }

    private static boolean isExact(Map<Filter, Layers> layers) {
        return layers.entrySet().stream()
                .allMatch(one -> layers.entrySet().stream()
                        .allMatch(other ->
                                one.getValue().meet(other.getValue()) == collide(one.getKey(), other.getKey())));
    }

    private static Optional<Map<Filter, Layers>> byBehaviour(List<Filter> filters) {
        List<BitSet> partners = new ArrayList<>();
        for (Filter filter : filters) {
            BitSet row = new BitSet();
            for (int other = 0; other < filters.size(); other++) {
                row.set(other, collide(filter, filters.get(other)));
            }
            partners.add(row);
        }
        List<BitSet> kinds = partners.stream().distinct().toList();
        if (kinds.size() > LAYERS) {
            return Optional.empty();
        }
        int[] layerOf =
                partners.stream().mapToInt(row -> 1 << kinds.indexOf(row)).toArray();
        Map<Filter, Layers> layers = new HashMap<>();
        for (int i = 0; i < filters.size(); i++) {
            int meets = partners.get(i).stream().map(other -> layerOf[other]).reduce(0, (a, b) -> a | b);
            boolean meetsAll = Integer.bitCount(meets) == kinds.size();
            layers.put(filters.get(i), new Layers(layerOf[i], meetsAll ? BodyDef.ALL_LAYERS : meets));
        }
        return Optional.of(layers);
    }

    private static boolean collide(Filter one, Filter other) {
        return one.accepts(other) && other.accepts(one);
    }
}
