package org.hantei.report;

import java.util.Optional;
import org.hantei.engine.Entrant;

/** What a choice of settings hides from whoever reads its figures. */
public final class Caveats {
    private Caveats() {}

    public static Optional<String> of(Entrant entrant) {
        return entrant.has("broadphase=naive,reuse=true")
                ? Optional.of(
                        "with reuse on, naive skips its search on any tick on which no body has moved a few px, which hides its cost in a calm scene; set reuse=false to see it")
                : Optional.empty();
    }
}
