package org.hantei;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;
import static org.hantei.RandomGame.box;
import static org.hantei.RandomGame.fixed;
import static org.hantei.RandomGame.loose;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.dyn4j.collision.TypeFilter;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.hantei.GameWorld.Part;
import org.hantei.engine.BadInputException;
import org.hantei.engine.BodyDef;
import org.hantei.engine.ShapeDef;
import org.hantei.geometry.Shape;
import org.hantei.geometry.Vec;
import org.hantei.scene.Actor;
import org.hantei.scene.Outlines;
import org.hantei.scene.Scene;
import org.hantei.scene.yaml.Scenes;
import org.jbox2d.callbacks.ContactFilter;
import org.jbox2d.collision.shapes.ChainShape;
import org.jbox2d.collision.shapes.EdgeShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.joints.PulleyJointDef;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CaptureTest {
    private enum Kind {
        SLIME
    }

    private static final class Goblin {}

    private static class Friend extends TypeFilter {}

    private static final class Pet extends Friend {}

    private static final class Foe extends TypeFilter {}

    @TempDir
    Path folder;

    private Scene saved(Capture capture) {
        capture.save(folder.resolve("mine.yaml"));
        return Scenes.load(folder.resolve("mine.yaml").toString());
    }

    private static Jbox2dGame gameOf(Object... userData) {
        Jbox2dGame game = new Jbox2dGame();
        for (int i = 0; i < userData.length; i++) {
            game.add(loose("" + i, new Vec(3 * i, 0), box(1, 1)));
            game.bodies.get("" + i).setUserData(userData[i]);
        }
        return game;
    }

    @Test
    void bodiesAreNamedAndGroupedByTheirUserData() {
        Jbox2dGame game = gameOf("hero", "bat-1", "bat-2", Kind.SLIME, Kind.SLIME, new Goblin(), null, null, null, 7);
        game.bodies.get("8").getFixtureList().setUserData("coin");
        assertThat(saved(game.capture(32)).bodies())
                .extracting(actor -> actor.name() + " in " + actor.group())
                .containsExactly(
                        "hero in hero",
                        "bat-1 in bat",
                        "bat-2 in bat",
                        "SLIME.0 in SLIME",
                        "SLIME.1 in SLIME",
                        "Goblin in Goblin",
                        "body.0 in body",
                        "body.1 in body",
                        "coin in coin",
                        "7 in body");
    }

    @Test
    void theCallersFunctionComesFirstAndItsGroupTakesOneBehaviourLine() {
        Jbox2dGame game = gameOf("hero", 1, 2, 3);
        Scene scene =
                saved(Capture.jbox2d(game.world, 32, body -> body.getUserData() instanceof Integer ? "enemy" : null));
        Scene driven = Scenes.parse(
                "a",
                scene.text().replace("  enemy:\n", "  enemy:\n    behaviour: {do: chase, target: hero, speed: 9}\n"));
        assertThat(driven.defaultEnemyCount()).isEqualTo(3);
        assertThat(driven.populate(50, 1))
                .filteredOn(actor -> actor.behaviour() != null)
                .hasSize(50);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a: b # c",
                "x\nversion: 9",
                "<<",
                "*a",
                "{[,",
                "null",
                "$(1)",
                "'\"\\",
                "敵",
                "\ud800\u0000\uffff",
                "- ?"
            })
    void userDataStaysText(String text) {
        Jbox2dGame game = gameOf(text, text, text.repeat(200), text);
        game.bodies.get("3").setActive(false);
        Scene scene = saved(game.capture(32));
        assertThat(scene.bodies()).hasSize(3);
        assertThat(scene.bodies().get(0).group())
                .isEqualTo(scene.bodies().get(1).group());
        if (text.chars().allMatch(c -> c >= ' ' && c != '<')) {
            assertThat(scene.bodies().get(0).name()).isEqualTo(text + ".0");
        }
    }

    @Test
    void whatIsNotKeptIsReturnedAndListedInTheFile() throws IOException {
        Jbox2dGame game = gameOf("left", "right", "ghost");
        game.onContact(() -> {});
        game.bodies.get("2").setActive(false);
        game.bodies.get("0").getFixtureList().setRestitution(1.5f);
        PulleyJointDef pulley = new PulleyJointDef();
        pulley.initialize(
                game.bodies.get("0"),
                game.bodies.get("1"),
                new Vec2(0, 5),
                new Vec2(3, 5),
                new Vec2(),
                new Vec2(3, 0),
                1);
        game.world.createJoint(pulley);
        List<String> lost = game.capture(32).save(folder.resolve("mine.yaml"));
        assertThat(lost)
                .containsExactly(
                        CaptureNotes.CONTACT_LISTENER,
                        "a pulley joint is left out: left, right",
                        "an inactive body is left out: ghost",
                        "restitution is limited to 1: left");
        assertThat(Files.readString(folder.resolve("mine.yaml"))).contains(lost);
    }

    @Test
    void shapesCollideInTheSceneExactlyWhereTheyDoInBox2d() {
        for (int seed = 0; seed < 20; seed++) {
            Random random = new Random(seed);
            Jbox2dGame game = new Jbox2dGame();
            for (int i = 0; i < 14; i++) {
                int[] filter = {
                    1 << random.nextInt(seed % 2 == 0 ? 4 : 32), random.nextInt(), random.nextInt(-2, seed % 3 + 1)
                };
                game.add(loose("" + i, Vec.ZERO, new Part(List.of(Vec.ZERO), 1, false, 1, 0, false, filter)));
            }
            List<Actor> bodies = saved(game.capture(32)).bodies();
            for (int pair = 0; pair < 14 * 14; pair++) {
                assertThat(bodies.get(pair / 14)
                                .body()
                                .meets(bodies.get(pair % 14).body()))
                        .isEqualTo(new ContactFilter()
                                .shouldCollide(
                                        game.bodies.get("" + pair / 14).getFixtureList(),
                                        game.bodies.get("" + pair % 14).getFixtureList()));
            }
        }
    }

    @Test
    void dyn4jsTypeFiltersCurvesAndFixedMassesAreKept() {
        Dyn4jGame game = new Dyn4jGame();
        Map.of("friend", new Friend(), "pet", new Pet(), "foe", new Foe()).forEach((name, filter) -> {
            game.add(loose(name, Vec.ZERO, box(1, 1)));
            game.bodies.get(name).getFixture(0).setFilter(filter);
        });
        game.add(loose("mill", Vec.ZERO));
        game.bodies.get("mill").addFixture(Geometry.createEllipse(4, 2));
        game.bodies.get("mill").addFixture(Geometry.createCapsule(1, 3));
        game.bodies.get("mill").setMass(MassType.FIXED_LINEAR_VELOCITY);
        Scene scene = saved(game.capture(10));
        assertThat(body(scene, "pet").meets(body(scene, "friend"))).isTrue();
        assertThat(body(scene, "pet").meets(body(scene, "foe"))).isFalse();
        BodyDef mill = body(scene, "mill");
        assertThat(mill.boundsAt(Vec.ZERO, 0).width()).isCloseTo(40, within(0.01));
        assertThat(mill.shapes()).extracting(ShapeDef::shape).contains(new Shape.Capsule(10, 30));
        assertThat(mill.gravityScale()).isZero();
        assertThat(mill.massData().inertia())
                .isCloseTo(100 * game.bodies.get("mill").getMass().getInertia(), within(0.01));
    }

    private static BodyDef body(Scene scene, String name) {
        return scene.bodies().stream()
                .filter(actor -> actor.name().equals(name))
                .findFirst()
                .orElseThrow()
                .body();
    }

    @Test
    void edgesBecomeChainsThatFaceThePlayerOrThinBoxes() {
        Jbox2dGame game = gameOf("hero");
        game.add(fixed("room", Vec.ZERO));
        List<Vec2> corners = List.of(new Vec2(-5, -5), new Vec2(-5, 5), new Vec2(5, 5), new Vec2(5, -5));
        for (int i = 0; i < 4; i++) {
            EdgeShape edge = new EdgeShape();
            edge.set(corners.get(i), corners.get((i + 1) % 4));
            edge.m_hasVertex0 = true;
            game.bodies.get("room").createFixture(edge, 0);
        }
        EdgeShape head = new EdgeShape();
        head.set(new Vec2(-0.25f, 0.5f), new Vec2(0.25f, 0.5f));
        game.bodies.get("0").createFixture(head, 0).setSensor(true);
        Scene scene = saved(game.capture(32));
        Shape.Chain room = (Shape.Chain) body(scene, "room").shape();
        assertThat(room.loop()).isTrue();
        assertThat(Outlines.area(room.points()))
                .as("anticlockwise, so facing inward")
                .isEqualTo(-320 * 320);
        ShapeDef sensor = body(scene, "hero").shapes().get(1);
        assertThat(sensor.shape()).isEqualTo(new Shape.Box(16, 0.1));
        assertThat(sensor.offset()).isEqualTo(new Vec(0, -16));
    }

    @Test
    void aBodyWithNoDensityKeepsItsUnitMassAndItsSpin() {
        Jbox2dGame game = gameOf("hero");
        Body hero = game.bodies.get("0");
        hero.setFixedRotation(false);
        hero.getFixtureList().setDensity(0);
        hero.resetMassData();
        assertThat(body(saved(game.capture(32)), "hero").rotates()).isFalse();
        hero.setAngularVelocity(2);
        BodyDef spinning = body(saved(game.capture(32)), "hero");
        assertThat(spinning.mass()).isEqualTo(1);
        assertThat(spinning.spin()).isCloseTo(-2, within(1e-6));
        assertThat(spinning.massData().inertia()).isGreaterThan(1e9);
    }

    @ParameterizedTest
    @ValueSource(strings = {"jbox2d", "dyn4j", "box2d"})
    void theGameGoesOnUndisturbed(String library) {
        try (GameWorld game = RandomGame.of(1).build(library);
                GameWorld twin = RandomGame.of(1).build(library)) {
            for (int tick = 0; tick < 90; tick++) {
                if (tick % 30 == 0) {
                    game.capture(32);
                }
                game.step();
                twin.step();
            }
            assertThat(RandomGame.of(1).things())
                    .allMatch(thing -> game.position(thing.name()).equals(twin.position(thing.name())));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"jbox2d", "dyn4j", "box2d"})
    void badInputIsRefusedAndNothingIsWritten(String library) {
        Path file = folder.resolve("mine.yaml");
        try (GameWorld game = GameWorld.of(library)) {
            assertThatThrownBy(() -> game.capture(32).save(file)).hasMessageContaining("no active body");
            game.add(fixed("floor", Vec.ZERO, box(9, 1)));
            game.add(loose("crate", new Vec(0, 0.9), box(1, 1)));
            for (double scale : new double[] {0, -32, Double.NaN, Double.POSITIVE_INFINITY}) {
                assertThatThrownBy(() -> game.capture(scale).save(file)).hasMessageContaining("a positive number");
            }
            List<Throwable> inStep = new ArrayList<>();
            game.onContact(
                    () -> inStep.add(catchThrowable(() -> game.capture(32).save(file))));
            game.step();
            assertThat(inStep.get(0)).isInstanceOf(BadInputException.class).hasMessageContaining("middle of a step");
            game.add(loose("stray", new Vec(1e8, 0), box(1, 1)));
            assertThatThrownBy(() -> game.capture(32).save(file))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageStartingWith("body 'stray': a position is");
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aWorldPastTheLimitsOfAFileIsRefused() {
        Jbox2dGame game = new Jbox2dGame();
        for (int hill = 0; hill < 21; hill++) {
            double height = hill;
            List<Vec> points = IntStream.range(0, 10_000)
                    .mapToObj(x -> new Vec(x, height * (x % 2)))
                    .toList();
            // An inactive body puts nothing in jbox2d's tree, which keeps this quick.
            game.add(fixed("hill-" + hill, Vec.ZERO));
            Body body = game.bodies.get("hill-" + hill);
            body.setActive(false);
            ChainShape chain = new ChainShape();
            chain.createChain(
                    points.stream()
                            .map(point -> new Vec2((float) point.x(), (float) point.y()))
                            .toArray(Vec2[]::new),
                    points.size());
            body.createFixture(chain, 0);
            body.m_flags |= Body.e_activeFlag;
        }
        assertThatThrownBy(() -> game.capture(32).save(folder.resolve("mine.yaml")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("mine.yaml", "past the limits");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void anExistingFileIsKeptAsABackup() throws IOException {
        Files.writeString(folder.resolve("mine.yaml"), "edited");
        assertThat(saved(gameOf("hero").capture(32)).bodies()).hasSize(1);
        assertThat(folder.resolve("mine.backup-1.yaml")).hasContent("edited");
    }

    /** Runs in a class loader that has only one of the libraries. */
    public static final class Alone implements BiConsumer<String, Path> {
        @Override
        public void accept(String library, Path file) {
            try (GameWorld game = RandomGame.of(0).build(library)) {
                game.capture(32).save(file);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"jbox2d", "dyn4j", "box2d"})
    @SuppressWarnings("unchecked")
    void needsNeitherTheOtherLibrariesNorJavaFx(String library) throws Exception {
        Map<String, String> packages =
                Map.of("jbox2d", "org.jbox2d.", "dyn4j", "org.dyn4j.", "box2d", "com.badlogic.", "window", "javafx.");
        ClassLoader parent = new ClassLoader(getClass().getClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                if (name.startsWith("org.hantei.")
                        || (!name.startsWith(packages.get(library))
                                && packages.values().stream().anyMatch(name::startsWith))) {
                    throw new ClassNotFoundException(name);
                }
                return super.loadClass(name, resolve);
            }
        };
        List<URL> ours = new ArrayList<>();
        for (Class<?> type : List.of(Vec.class, Scene.class, Capture.class, CaptureTest.class)) {
            ours.add(type.getProtectionDomain().getCodeSource().getLocation());
        }
        try (URLClassLoader loader = new URLClassLoader(ours.toArray(URL[]::new), parent)) {
            Object alone =
                    loader.loadClass(Alone.class.getName()).getConstructor().newInstance();
            ((BiConsumer<String, Path>) alone).accept(library, folder.resolve("mine.yaml"));
        }
        assertThat(Scenes.load(folder.resolve("mine.yaml").toString()).joints()).hasSize(5);
    }
}
