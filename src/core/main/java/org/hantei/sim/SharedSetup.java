package org.hantei.sim;

import java.util.List;
import java.util.Optional;
import org.hantei.engine.Entrant;
import org.hantei.scene.Scene;
import org.hantei.text.Text;

/**
 * A setup as a web page carries it. The page places the enemies itself, so that their count can be changed there.
 *
 * @param script what the player does on each of the first ticks
 */
public record SharedSetup(Scene scene, int enemies, long seed, List<Input> script) {
    /** The engines that are plain Java, and so are compiled into a page's script. */
    private static final List<String> IN_SCRIPT = List.of("aabb", "jbox2d", "dyn4j");

    /** Leaves out the scene's path and text, which whoever is sent the page should not learn. */
    public static SharedSetup of(Setup setup, List<Input> script) {
        int played = script.size();
        while (played > 0 && script.get(played - 1).equals(Input.NOBODY)) {
            played--;
        }
        return new SharedSetup(
                setup.scene().withoutFile(), setup.enemies(), setup.seed(), List.copyOf(script.subList(0, played)));
    }

    /** Names the engines that a page cannot run, if there are any, with those that it can. */
    public static Optional<String> obstacle(List<Entrant> entrants) {
        List<String> others = entrants.stream()
                .map(entrant -> entrant.engine().id())
                .filter(id -> !IN_SCRIPT.contains(id))
                .distinct()
                .toList();
        return others.isEmpty()
                ? Optional.empty()
                : Optional.of(Text.list(others, "and") + " cannot run in a web page (only "
                        + Text.list(IN_SCRIPT, "and") + " can)");
    }
}
