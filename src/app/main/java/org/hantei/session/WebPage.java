package org.hantei.session;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hantei.draw.Camera;
import org.hantei.draw.Layer;
import org.hantei.draw.Palette;
import org.hantei.engine.BadInputException;
import org.hantei.engine.Entrant;
import org.hantei.engine.Support;
import org.hantei.io.LivePage;
import org.hantei.io.Packer;
import org.hantei.io.TextFiles;
import org.hantei.report.Caveats;
import org.hantei.scene.Actor;
import org.hantei.scene.Enemies;
import org.hantei.scene.Rule;
import org.hantei.scene.Scene;
import org.hantei.sim.Input;
import org.hantei.sim.Setup;
import org.hantei.sim.SharedSetup;
import org.hantei.text.Text;
import org.hantei.text.Versions;
import org.jspecify.annotations.Nullable;

/**
 * A comparison as one HTML file that runs its engines in a browser.
 *
 * @param script the play that the page replays until its reader takes over
 * @param at the tick at which it opens, paused; null to play at once
 * @param camera null to fit the scene
 */
public record WebPage(
        Setup setup,
        List<Entrant> entrants,
        List<Input> script,
        Set<Layer> layers,
        @Nullable Integer at,
        @Nullable Camera camera,
        boolean dark) {
    public static final String SUFFIX = ".html";
    static final int MOST_BYTES = 2_500_000;

    /** Up to this many bodies, a tick is short enough to run on the page's own thread. */
    private static final int LIGHT_BODIES = 1_000;

    private static final String BROADPHASE = "broadphase";

    /** Refuses engines that a page cannot run. */
    public WebPage {
        SharedSetup.obstacle(entrants).ifPresent(why -> {
            throw new BadInputException(why + "; choose among those");
        });
    }

    public byte[] bytes() {
        String body = LivePage.fill(WebPage.class, "comparison.html", slots());
        byte[] page = LivePage.html(
                        setup.scene().name() + " – Hantei",
                        dark,
                        TextFiles.resource(WebPage.class, "comparison.css"),
                        body)
                .getBytes(StandardCharsets.UTF_8);
        if (page.length > MOST_BYTES) {
            throw new BadInputException(setup.scene().source() + ": its web page would be "
                    + Text.fixed(page.length / 1e6, 1) + " MB, and the limit is " + MOST_BYTES / 1e6
                    + " MB; share a scene with fewer bodies, or a shorter recording");
        }
        return page;
    }

    private Map<String, String> slots() {
        Scene scene = setup.scene();
        Map<String, String> slots = new HashMap<>();
        slots.put("attributes", attributes());
        slots.put("name", Text.html(scene.name()));
        slots.put("description", Text.html(Text.oneLine(scene.description())));
        slots.put("panes", panes());
        slots.put("layers", Stream.of(Layer.values()).map(this::button).collect(Collectors.joining()));
        slots.put("enemies", Integer.toString(setup.enemies()));
        slots.put(
                "mostOnSlider",
                Long.toString(Math.min((long) Enemies.COUNT.max(), Math.max(100, 5L * setup.enemies()))));
        slots.put("mostEnemies", Long.toString((long) Enemies.COUNT.max()));
        slots.put("hiddenWithoutEnemies", hiddenUnless(scene.enemies() != null));
        slots.put("hiddenWithoutPlayer", hiddenUnless(setup.actors().stream().anyMatch(Actor::isPlayer)));
        slots.put("hiddenWithoutSwitch", hiddenUnless(hasSwitch()));
        slots.put("version", Text.html(Versions.of("hantei")));
        slots.put("seed", Long.toString(setup.seed()));
        return slots;
    }

    private static String hiddenUnless(boolean shown) {
        return shown ? "" : " hidden";
    }

    private String attributes() {
        return "data-enemies=\"%s\" data-at=\"%s\" data-last-tick=\"%s\" data-camera=\"%s\"%s data-setup=\"%s\""
                .formatted(
                        setup.enemies(),
                        at == null ? "" : at,
                        setup.scene().expectations().isEmpty()
                                ? 0
                                : setup.scene().ticks(),
                        camera == null
                                ? ""
                                : camera.centre().x() + " " + camera.centre().y() + " " + camera.scale(),
                        setup.actors().size() <= LIGHT_BODIES ? " data-light" : "",
                        Packer.pack(SharedSetup.of(setup, script)));
    }

    private String button(Layer layer) {
        return "<button data-layer=\"%s\" aria-pressed=\"%s\">%s</button>"
                .formatted(layer.flag(), layers.contains(layer), layer.title);
    }

    private static Optional<Object> broadphaseOf(Entrant entrant) {
        return Optional.ofNullable(entrant.settings().asMap().get(BROADPHASE))
                .filter(kind -> entrant.engine().id().equals("aabb"));
    }

    /** Panes that differ in their search for pairs are named after it and already make the comparison, so they get no switch. */
    private boolean hasSwitch() {
        return entrants.stream()
                        .filter(entrant -> broadphaseOf(entrant).isPresent())
                        .map(entrant -> List.of(broadphaseOf(entrant), entrant.has("reuse=true")))
                        .distinct()
                        .count()
                == 1;
    }

    private String panes() {
        List<PaneTitle> titles = PaneTitle.of(entrants);
        List<String> colours = Palette.distinct(
                entrants.stream().map(entrant -> entrant.engine().id()).toList());
        return IntStream.range(0, entrants.size())
                .mapToObj(index -> pane(entrants.get(index), titles.get(index), colours.get(index)))
                .collect(Collectors.joining());
    }

    private String pane(Entrant entrant, PaneTitle title, String colour) {
        boolean countsTests = broadphaseOf(entrant).isPresent();
        boolean scores = setup.scene().rules().stream()
                .anyMatch(rule -> (rule instanceof Rule.OnContact contact && contact.score() != 0)
                        || (rule instanceof Rule.OnDeath death && death.score() != 0));
        List<String> approximated = setup.featuresAt(Support.APPROXIMATED, entrant);
        String remarks = Stream.concat(
                        Stream.of("Approximates " + String.join(", ", approximated))
                                .filter(remark -> !approximated.isEmpty()),
                        Caveats.of(entrant).map(caveat -> "Note: " + caveat).stream())
                .map(remark -> "<p>" + Text.html(remark) + "</p>")
                .collect(Collectors.joining());
        return """
                <section class="pane" data-engine="%s"%s style="--engine: %s">
                <div class="title"><h2 translate="no">%s</h2> <p>%s</p></div>
                <div class="picture"><div class="view" role="img" aria-label="The scene as %4$s runs it"></div>
                <div class="remarks">%s<p class="lacking" hidden></p><p class="verdict" role="status" hidden></p></div><p class="failure" role="alert" hidden></p></div>
                <p class="readings">%s</p>
                </section>
                """.formatted(
                        Text.html(entrant.label()),
                        countsTests && hasSwitch() ? switchAttributes(entrant) : "",
                        colour,
                        Text.html(title.name()),
                        Text.html(title.detail()),
                        remarks,
                        reading("step-time", "ms a step")
                                + reading("overlap", "px overlap")
                                + (countsTests ? reading("box-tests", "box tests") : "")
                                + (scores ? reading("score", "score") : ""));
    }

    /** The engine for each side of the switch. One of them is the entrant itself. */
    private static String switchAttributes(Entrant entrant) {
        boolean naive = entrant.has(BROADPHASE + "=naive");
        return " data-naive=\"%s\" data-broadphase=\"%s\""
                .formatted(
                        Text.html((naive ? entrant : entrant.with(BROADPHASE + "=naive,reuse=false")).label()),
                        Text.html((naive ? entrant.with(BROADPHASE + "=grid") : entrant).label()));
    }

    private static String reading(String name, String unit) {
        return "<span><b class=\"" + name + "\" translate=\"no\">–</b> " + unit + "</span>";
    }
}
