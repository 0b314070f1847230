package org.hantei.session;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.engine.Engine;
import org.hantei.engine.Entrant;
import org.hantei.engine.Settings;
import org.hantei.exercise.host.Exercise;
import org.hantei.text.Text;

/**
 * What a pane is called among its neighbours.
 *
 * @param name what sets it apart from them
 * @param detail the engine and its version, with any settings that the name leaves out
 */
public record PaneTitle(String name, String detail) {
    /** More panes than this leave no room for a description. */
    private static final int MOST_DESCRIBED = 3;

    public static List<PaneTitle> of(List<Entrant> entrants) {
        List<String> names =
                entrants.stream().map(entrant -> name(entrant, entrants)).toList();
        return IntStream.range(0, entrants.size())
                .mapToObj(index -> new PaneTitle(
                        Text.printable(names.get(index)
                                + (Collections.frequency(names, names.get(index)) > 1
                                        ? " #" + Collections.frequency(names.subList(0, index + 1), names.get(index))
                                        : "")),
                        Text.printable(detail(entrants.get(index), entrants))))
                .toList();
    }

    private static String name(Entrant entrant, List<Entrant> all) {
        String differences = differingKeys(entrant, all).stream()
                .map(key -> words(key, entrant))
                .collect(Collectors.joining(", "));
        // "grid" needs no "aabb" in front, but "stock" beside another library's "stock" does.
        boolean onlyFamily = all.stream()
                        .filter(other -> !differingKeys(other, all).isEmpty())
                        .map(other -> other.engine().id())
                        .distinct()
                        .count()
                == 1;
        boolean alone = all.stream()
                .allMatch(other -> sameEngine(entrant, other)
                        || Exercise.of(other.engine()).isPresent());
        return differences.isEmpty()
                ? entrant.engine().id()
                : onlyFamily && alone ? differences : entrant.engine().id() + " " + differences;
    }

    private static String detail(Entrant entrant, List<Entrant> all) {
        Map<String, Object> usual = new Settings(entrant.engine(), "").asMap();
        boolean preset = !Objects.equals(
                usual.get(Settings.PRESET), entrant.settings().asMap().get(Settings.PRESET));
        Map<String, Object> base = preset
                ? new Settings(entrant.engine(), Settings.PRESET + "=" + value(Settings.PRESET, entrant)).asMap()
                : usual;
        List<String> named = differingKeys(entrant, all);
        return Stream.concat(
                        Stream.of(engineWords(entrant, all)),
                        usual.keySet().stream()
                                .filter(key -> !named.contains(key))
                                .filter(key -> key.equals(Settings.PRESET)
                                        ? preset
                                        : !value(key, entrant).equals(base.get(key)))
                                .map(key -> words(key, entrant)))
                .collect(Collectors.joining(", "));
    }

    /** The id is not said twice. Where the panes are simply different engines, each is described. */
    private static String engineWords(Entrant entrant, List<Entrant> all) {
        Engine engine = entrant.engine();
        if (Exercise.of(engine).isPresent()) {
            return engine.description();
        }
        boolean idIsInName = name(entrant, all).startsWith(engine.id());
        String title =
                idIsInName ? engine.title().replaceFirst("^" + Pattern.quote(engine.id() + " "), "") : engine.title();
        boolean plain = all.size() <= MOST_DESCRIBED
                && all.stream()
                        .allMatch(other -> other.label().equals(other.engine().id()));
        return plain && title.equals(engine.version()) ? title + ". " + engine.description() : title;
    }

    /** The settings that the panes of this entrant's engine do not share. Those that follow from a preset are left out. */
    private static List<String> differingKeys(Entrant entrant, List<Entrant> all) {
        List<Entrant> family =
                all.stream().filter(other -> sameEngine(entrant, other)).toList();
        List<String> keys = entrant.settings().asMap().keySet().stream()
                .filter(key ->
                        family.stream().anyMatch(other -> !value(key, other).equals(value(key, entrant))))
                .toList();
        boolean presetsAllDiffer = keys.contains(Settings.PRESET)
                && family.stream()
                                .map(other -> value(Settings.PRESET, other))
                                .distinct()
                                .count()
                        == family.size();
        return presetsAllDiffer
                ? List.of(Settings.PRESET)
                : keys.stream()
                        .filter(key ->
                                family.stream().anyMatch(other -> other.label().contains(key + "=")))
                        .toList();
    }

    private static boolean sameEngine(Entrant a, Entrant b) {
        return a.engine().id().equals(b.engine().id());
    }

    private static Object value(String key, Entrant entrant) {
        return Objects.requireNonNullElse(entrant.settings().asMap().get(key), "");
    }

    private static String words(String key, Entrant entrant) {
        return SettingWords.of(key, value(key, entrant));
    }
}
