package org.hantei.bench;

import java.nio.charset.StandardCharsets;
import java.util.UUID;

/** A short stand-in for a text that is long or private. */
final class Digest {
    private Digest() {}

    static String of(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8))
                .toString()
                .substring(0, 8);
    }
}
