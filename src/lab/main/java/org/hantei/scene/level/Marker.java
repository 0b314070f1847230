package org.hantei.scene.level;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hantei.scene.level.reader.Tags;

/** What an object or a cell marks. Of several that mark the player, the earliest kind here is believed. */
enum Marker {
    /** Called player, or player start. */
    PLAYER,
    /** With player among other words, as in {@code mainPlayer}. */
    PLAYER_IN_NAME,
    ON_PLAYER_LAYER,
    /** Called start or spawn, and nothing that says what starts there. */
    START,
    ENEMY;

    private static final Pattern PLAIN_PLAYER =
            Pattern.compile("(player|hero|gopher) ?(start|spawn)?( ?(point|pos|position))?");
    private static final Pattern PLAIN_ENEMY = Pattern.compile("(enemy|mob|monster) ?(start|spawn)?");

    /** Something that is selected as solid is a marker only if its name can mean nothing else. */
    public static Optional<Marker> of(Tags tags, boolean solid) {
        if (tags.isParallax()) {
            return Optional.empty();
        }
        List<String> names = Stream.of(tags.name(), tags.type())
                .filter(name -> !name.isEmpty())
                .map(Vocabulary::wordsOf)
                .toList();
        boolean onlyAStart = !names.isEmpty() && names.stream().allMatch(Vocabulary.SPAWN::isAllOf);
        if (names.stream().anyMatch(PLAIN_PLAYER.asMatchPredicate())) {
            return Optional.of(PLAYER);
        }
        if (names.stream().anyMatch(PLAIN_ENEMY.asMatchPredicate())) {
            return Optional.of(ENEMY);
        }
        if ((solid && !onlyAStart) || Vocabulary.PICKUP.names(tags)) {
            return Optional.empty();
        }
        if (Vocabulary.ENEMY.names(tags) || Vocabulary.ENEMY.isAllOf(tags.layer())) {
            return Optional.of(ENEMY);
        }
        if (Vocabulary.PLAYER.names(tags)) {
            return Optional.of(PLAYER_IN_NAME);
        }
        if (PLAIN_PLAYER.matcher(Vocabulary.wordsOf(tags.layer())).matches()) {
            return Optional.of(ON_PLAYER_LAYER);
        }
        return onlyAStart ? Optional.of(START) : Optional.empty();
    }
}
