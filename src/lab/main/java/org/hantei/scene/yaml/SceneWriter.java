package org.hantei.scene.yaml;

import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.engine.BodyType;
import org.hantei.geometry.Vec;
import org.hantei.io.Mapping;
import org.hantei.io.YamlWriter;
import org.hantei.scene.Actor;
import org.hantei.scene.Enemies;
import org.hantei.scene.Rule;
import org.hantei.scene.Scene;
import org.hantei.scene.Schedule;
import org.hantei.scene.StandardBuild;
import org.hantei.scene.TileGrid;
import org.hantei.scene.crowd.Rooms;
import org.hantei.scene.crowd.Scatter;

/** Writes a scene file that a person can go on to edit: one body on each line, and no key at its default. */
public final class SceneWriter {
    /** A body's look and behaviour are written once and then referred to, if at least this many share them. */
    private static final int WORTH_AN_ANCHOR = 8;

    private static final MathContext DIGITS = new MathContext(10);

    private final Scene scene;
    private final Map<String, TileGrid> grids;
    private final ActorWriter actors;
    /** By group, the keys that are written once under {@code groups}. */
    private final Map<String, Mapping> groups = new LinkedHashMap<>();

    private SceneWriter(Scene scene, Map<String, TileGrid> grids) {
        this.grids = grids;
        this.scene = scene;
        actors = new ActorWriter(Stream.concat(scene.bodies().stream(), templatesOf(scene)));
    }

    /**
     * Writes all of a scene that was made in code, apart from the causes of failures. A parameter is written out as its value.
     *
     * @param grids by name, the grids whose {@link TileGrid#bodies} stand together in the scene, to be written as pictures
     */
    public static String write(Scene scene, Map<String, TileGrid> grids) {
        return YamlWriter.write(new SceneWriter(scene, grids).root());
    }

    /**
     * The same, with the keys that all of a group's bodies share moved to {@code groups}, where one edit changes them all.
     * Numbers are rounded to ten digits, which hides the noise of converting units.
     */
    public static String writeByGroup(Scene scene) {
        SceneWriter writer = new SceneWriter(scene, Map.of());
        Map<String, List<Actor>> members = scene.bodies().stream()
                .collect(Collectors.groupingBy(Actor::group, LinkedHashMap::new, Collectors.toList()));
        members.values().removeIf(bodies -> bodies.size() < 2);
        members.forEach((group, bodies) -> {
            Mapping shared = Mapping.block().putAll(writer.actors.kind(bodies.get(0)));
            bodies.forEach(body -> shared.entries()
                    .entrySet()
                    .retainAll(writer.actors.kind(body).entries().entrySet()));
            shared.entries().remove("group");
            if (shared.entries().isEmpty()
                    && bodies.stream().allMatch(body -> body.body().type() == BodyType.DYNAMIC)) {
                // A block is easier to add a line to than "{}".
                shared.put("type", BodyType.DYNAMIC);
            }
            writer.groups.put(group, shared);
        });
        return YamlWriter.write(writer.root(), DIGITS);
    }

    /** The bodies that enemies and rules make copies of. */
    public static Stream<Actor> templatesOf(Scene scene) {
        return Stream.concat(
                Stream.ofNullable(scene.enemies())
                        .flatMap(enemies -> enemies.kinds().stream())
                        .map(Enemies.Kind::body),
                scene.rules().stream().flatMap(rule -> rule.template().stream()));
    }

    private Mapping root() {
        Enemies enemies = scene.enemies();
        return Mapping.block()
                .put("version", FormatVersion.NEWEST)
                .put("name", scene.name())
                .put("description", scene.description(), "")
                .put("ticks", scene.ticks())
                .put("settle", scene.settle(), 0)
                .put("gravity", scene.gravity(), Vec.ZERO)
                .put("groups", groups.isEmpty() ? null : new Mapping(new LinkedHashMap<>(groups), false))
                .put("bodies", bodies(), List.of())
                .put("joints", scene.joints().stream().map(JointWriter::write).toList(), List.of())
                .put("enemies", enemies == null ? null : enemies(enemies))
                .put("rules", scene.rules().stream().map(this::rule).toList(), List.of())
                .put(
                        "expect",
                        scene.expectations().stream()
                                .map(ExpectationWriter::write)
                                .toList(),
                        List.of());
    }

    private List<Mapping> bodies() {
        Map<Mapping, Long> alike = scene.bodies().stream()
                .filter(actor -> actor.behaviour() != null || groups.containsKey(actor.group()))
                .collect(Collectors.groupingBy(this::ownKeys, Collectors.counting()));
        List<Mapping> entries = new ArrayList<>();
        int next = 0;
        while (next < scene.bodies().size()) {
            Actor actor = scene.bodies().get(next);
            String gridName = actor.name().replaceFirst("\\.0$", "");
            TileGrid grid = grids.get(gridName);
            if (grid != null) {
                entries.add(tiles(actor.renamed(gridName), grid));
                next += grid.boxes().size();
            } else {
                Mapping kind = ownKeys(actor);
                boolean shared = kind.entries().size() > 1 && alike.getOrDefault(kind, 0L) >= WORTH_AN_ANCHOR;
                entries.add(ActorWriter.nameAndPlace(actor).putAll(shared ? YamlWriter.merging(kind) : kind));
                next++;
            }
        }
        return entries;
    }

    /** Everything but its name, its place and what its group gives it. */
    private Mapping ownKeys(Actor actor) {
        Mapping kind = actors.kind(actor);
        kind.entries()
                .keySet()
                .removeAll(groups.getOrDefault(actor.group(), Mapping.line())
                        .entries()
                        .keySet());
        return kind;
    }

    private Mapping tiles(Actor actor, TileGrid grid) {
        StringBuilder rows = new StringBuilder();
        for (int start = 0; start < grid.solid().length(); start += grid.columns()) {
            for (int cell = start; cell < start + grid.columns(); cell++) {
                rows.append(grid.solid().get(cell) ? TileGridReader.SOLID : TileGridReader.EMPTY);
            }
            rows.append('\n');
        }
        return Mapping.block()
                .put("name", actor.name())
                .putAll(actors.properties(actor))
                .put("topLeft", grid.topLeft())
                .put(
                        "tiles",
                        Mapping.block()
                                .put("cell", grid.cell())
                                .put("merge", grid.merged())
                                .put("rows", rows.toString()));
    }

    private Mapping enemies(Enemies enemies) {
        if (enemies.placement() instanceof Scatter scatter && scatter.group() != null) {
            long listed = scene.bodies().stream()
                    .filter(actor -> actor.group().equals(scatter.group()))
                    .count();
            return Mapping.block()
                    .put("group", scatter.group())
                    .put("count", enemies.count(), listed)
                    .put("area", scatter.area())
                    .put("growAbove", scatter.growAbove(), Integer.MAX_VALUE);
        }
        Mapping keys = Mapping.block().put("count", enemies.count());
        if (enemies.kinds().size() == 1) {
            keys.put("body", Mapping.line().put("name", enemies.body().name()).putAll(actors.kind(enemies.body())));
        } else {
            keys.put("kinds", enemies.kinds().stream().map(this::kind).toList());
        }
        keys.put("respawn", enemies.respawn(), false)
                .put(
                        "waves",
                        enemies.waves().stream()
                                .map(wave ->
                                        Mapping.line().put("kind", wave.kind()).putAll(schedule(wave.schedule())))
                                .toList(),
                        List.of());
        if (enemies.placement() instanceof Scatter scatter) {
            return keys.put("area", scatter.area())
                    .put("growAbove", scatter.growAbove(), Integer.MAX_VALUE)
                    .put("markers", scatter.markers(), List.of());
        }
        if (enemies.placement() instanceof StandardBuild build) {
            return keys.put("build", build);
        }
        Rooms rooms = (Rooms) enemies.placement();
        return keys.put(
                "rooms",
                Mapping.line()
                        .put("holds", rooms.holds())
                        .put("spacing", rooms.spacing())
                        .put("wall", rooms.wall())
                        .put("gap", rooms.gap())
                        .put("pillar", rooms.pillar())
                        .put("pillarEvery", rooms.pillarEvery()));
    }

    private Mapping kind(Enemies.Kind kind) {
        return Mapping.line()
                .put("name", kind.body().name())
                .put("share", kind.share())
                .putAll(actors.kind(kind.body()))
                .put("group", kind.body().group());
    }

    private static Mapping schedule(Schedule schedule) {
        boolean once = schedule.end() == schedule.start() + 1;
        return (once
                        ? Mapping.line().put("start", schedule.start())
                        : Mapping.line()
                                .put("start", schedule.start(), 0)
                                .put("end", schedule.end(), Schedule.NEVER)
                                .put("every", schedule.every()))
                .put("burst", schedule.burst(), 1);
    }

    private Mapping rule(Rule rule) {
        if (rule instanceof Rule.Spawn spawn) {
            return Mapping.line()
                    .put("spawn", actors.whole(spawn.body()))
                    .putAll(schedule(spawn.schedule()))
                    .put("limit", spawn.limit(), Integer.MAX_VALUE)
                    .put("from", spawn.from())
                    .put("spread", spawn.spread(), Vec.ZERO)
                    .put("aim", spawn.aim())
                    .put("fan", Math.toDegrees(spawn.fan()), 0);
        }
        if (rule instanceof Rule.OnDeath death) {
            return Mapping.line()
                    .put("death", death.body())
                    .put("score", death.score(), 0)
                    .put("chance", death.chance(), 1)
                    .put("drop", death.template().map(actors::whole).orElse(null));
        }
        Rule.OnContact contact = (Rule.OnContact) rule;
        List<String> removed = Stream.concat(
                        Stream.of(contact.first()).filter(name -> contact.removeFirst()),
                        Stream.of(contact.second()).filter(name -> contact.removeSecond()))
                .toList();
        return Mapping.line()
                .put("contact", List.of(contact.first(), contact.second()))
                .put("remove", removed, List.of())
                .put("score", contact.score(), 0)
                .put("damage", contact.damage(), 0)
                .put("knockback", contact.knockback(), 0);
    }
}
