package org.hantei.bench.direct;

import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.hantei.broadphase.Broadphase;
import org.hantei.broadphase.BroadphaseKind;
import org.hantei.broadphase.Pairs;

/** A broadphase under test, ours or a library's: a frame goes in, and exactly the overlapping pairs come out. */
public interface PairFinder {
    String NAIVE = "naive";
    List<String> OURS = Stream.of(BroadphaseKind.values())
            .map(kind -> kind.name().toLowerCase(Locale.ROOT))
            .toList();
    List<String> LIBRARIES = List.of("jbox2d tree", "dyn4j tree", "dyn4j sap");
    double PIXELS_PER_METER = 32;

    /** Returns the box tests made, or nothing if it does not count them. */
    OptionalLong find(Frames.Frame frame, Pairs pairs);

    static PairFinder named(String name, Frames.Frame first) {
        if (LIBRARIES.contains(name)) {
            return name.startsWith("jbox2d") ? new Jbox2dPairs(first) : new Dyn4jPairs(first, name.endsWith("sap"));
        }
        Broadphase broadphase =
                BroadphaseKind.valueOf(name.toUpperCase(Locale.ROOT)).create(0);
        return (frame, pairs) -> {
            broadphase.update(frame.boxes());
            return OptionalLong.of(broadphase.findPairs(pairs));
        };
    }
}
