package org.hantei.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.BodyDef.BodyType;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.physics.box2d.ChainShape;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.FixtureDef;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.Shape;
import com.badlogic.gdx.physics.box2d.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.hantei.Capture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** A libGDX platformer goes from {@link Capture} to a picture, and to an answer from {@code choose}. */
class CapturedPlatformerTest {
    private static final int GROUND = 1;
    private static final int PLAYER = 2;
    private static final int ENEMY = 4;
    private static final int COIN = 8;

    @TempDir
    Path folder;

    @Test
    void isCapturedViewedAndGivenAnEngine() throws IOException {
        Path scene = folder.resolve("mine.yaml");
        World world = platformer();
        for (int tick = 0; tick < 30; tick++) {
            world.step(1 / 60f, 8, 3);
        }
        assertThat(Capture.box2d(world, 32).save(scene)).isEmpty();
        world.dispose();

        Files.writeString(
                scene,
                Files.readString(scene)
                        .replace("ticks: 600", "ticks: 60")
                        .replace("  slime:\n", "  slime:\n    behaviour: {do: patrol, speed: 40}\n"));

        Path page = folder.resolve("mine.html");
        assertThat(Terminal.run("view", scene, "--snapshot", page).status()).isZero();
        assertThat(page).isNotEmptyFile();

        Terminal chosen =
                Terminal.run("choose", scene, "--enemies", 12, "-e", "box2d", "--budget", 1000, "--format", "json");
        assertThat(chosen.status()).as(chosen.err()).isZero();
        JsonNode run = Terminal.run(
                        "run",
                        scene,
                        "--enemies",
                        12,
                        "-e",
                        chosen.json().get("choiceLabel").asString(),
                        "--bodies",
                        "--format",
                        "json")
                .json()
                .at("/runs/0");
        assertThat(run.get("bodies").findValuesAsString("name"))
                .filteredOn(name -> name.startsWith("slime."))
                .hasSize(12);
        assertThat(run.get("leftLevel").intValue()).isZero();
    }

    static World platformer() {
        Box2D.init();
        World world = new World(new Vector2(0, -20), true);
        ChainShape hills = new ChainShape();
        hills.createChain(new float[] {0, 9, 0, 1, 6, 1, 9, 2.5f, 13, 2.5f, 16, 1, 24, 1, 24, 9});
        Body level = body(world, "level", BodyType.StaticBody, 0, 0);
        attach(level, hills, GROUND, -1);
        attach(level, box(4, 0.5f, 4, 5), GROUND, -1);
        attach(level, box(3, 0.5f, 20, 6), GROUND, -1);

        Body lift = body(world, "lift", BodyType.KinematicBody, 11, 5.5f);
        attach(lift, box(3, 0.4f, 0, 0), GROUND, -1);
        lift.setLinearVelocity(0.5f, 0);

        Body player = body(world, "player", BodyType.DynamicBody, 11, 7);
        attach(player, box(0.8f, 1, 0, 0.2f), PLAYER, GROUND | ENEMY | COIN);
        attach(player, circle(0.4f, -0.3f), PLAYER, GROUND | ENEMY | COIN);
        attach(player, box(0.5f, 0.3f, 0, -0.75f), PLAYER, GROUND).setSensor(true);
        for (int i = 0; i < 4; i++) {
            attach(
                    body(world, "slime", BodyType.DynamicBody, 3 + 6 * i, 3.2f),
                    circle(0.35f, 0),
                    ENEMY,
                    GROUND | PLAYER | ENEMY);
            attach(body(world, "coin", BodyType.StaticBody, 2.5f + i, 6), circle(0.25f, 0), COIN, PLAYER)
                    .setSensor(true);
        }
        return world;
    }

    private static Body body(World world, String name, BodyType type, float x, float y) {
        BodyDef definition = new BodyDef();
        definition.type = type;
        definition.position.set(x, y);
        definition.fixedRotation = true;
        Body body = world.createBody(definition);
        body.setUserData(name);
        return body;
    }

    private static Fixture attach(Body body, Shape shape, int category, int mask) {
        FixtureDef definition = new FixtureDef();
        definition.shape = shape;
        definition.density = 1;
        definition.filter.categoryBits = (short) category;
        definition.filter.maskBits = (short) mask;
        Fixture fixture = body.createFixture(definition);
        shape.dispose();
        return fixture;
    }

    private static Shape box(float width, float height, float x, float y) {
        PolygonShape box = new PolygonShape();
        box.setAsBox(width / 2, height / 2, new Vector2(x, y), 0);
        return box;
    }

    private static Shape circle(float radius, float y) {
        CircleShape circle = new CircleShape();
        circle.setRadius(radius);
        circle.setPosition(new Vector2(0, y));
        return circle;
    }
}
