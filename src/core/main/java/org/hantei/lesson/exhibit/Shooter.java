package org.hantei.lesson.exhibit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.hantei.draw.Camera;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.draw.painter.Gopher;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.lesson.collision.Hits;
import org.hantei.lesson.collision.Rect;

/** A small shooter. The ship has two guns, so that two bullets are often in the list side by side. */
final class Shooter extends Exhibit {
    private static final Bounds FIELD = new Bounds(0, 0, 160, 120);
    private static final Camera CAMERA = Camera.fitting(FIELD, STAGE);
    private static final int TICKS_BETWEEN_SHOTS = 14;
    private static final int TICKS_BETWEEN_WAVES = 70;

    enum Slip {
        REMOVING_WHILE_WALKING,
        BULLET_AS_A_POINT,
        KILLING_ON
    }

    final List<Rect> bullets = new ArrayList<>();
    final List<Rect> enemies = new ArrayList<>();
    Rect player = new Rect(76, 108, 8, 8);
    int kills;
    int bulletsSpent;
    /** Bullets that were in the list and were never tested on that tick. */
    int skipped;

    private final Slip slip;
    private int tested;
    private int ticks;

    Shooter(Slip slip) {
        this.slip = slip;
    }

    @Override
    void switched() {
        bullets.clear();
        enemies.clear();
        player = new Rect(76, 108, 8, 8);
        kills = 0;
        bulletsSpent = 0;
        skipped = 0;
        ticks = 0;
    }

    private boolean slips(Slip which) {
        return !isFixed() && slip == which;
    }

    @Override
    public void tick(Keys keys) {
        player = player.moved(new Vec(keys.x(), keys.y()).times(3)).keptIn(FIELD);
        if (ticks % TICKS_BETWEEN_WAVES == 0) {
            addWave(ticks / TICKS_BETWEEN_WAVES);
        }
        if (ticks++ % TICKS_BETWEEN_SHOTS == 0 || keys.action()) {
            DoubleStream.of(-2, 8).forEach(offset -> bullets.add(new Rect(player.x() + offset, player.y() - 4, 2, 4)));
        }
        enemies.replaceAll(enemy -> enemy.moved(new Vec(0, 0.4)));
        enemies.removeIf(enemy -> enemy.y() > FIELD.maxY());
        bullets.replaceAll(bullet -> bullet.moved(new Vec(0, -2)));
        bullets.removeIf(bullet -> bullet.bottom() < 0);
        int due = bullets.size();
        tested = 0;
        if (slips(Slip.REMOVING_WHILE_WALKING)) {
            walkForward();
        } else {
            walkBackward();
        }
        skipped += due - tested;
        bulletsSpent += due - bullets.size();
    }

    /** The middle of each wave comes down on the guns of a player who stays still, in the way that shows the mistake. */
    private void addWave(int number) {
        DoubleStream middle =
                switch (slip) {
                    case REMOVING_WHILE_WALKING -> DoubleStream.of(71, 81);
                    case BULLET_AS_A_POINT -> DoubleStream.of(75);
                    case KILLING_ON -> DoubleStream.of(67, 75);
                };
        DoubleStream.concat(middle, DoubleStream.of(8 + number * 17 % 44, 100 + number * 29 % 48))
                .forEach(x -> enemies.add(new Rect(x, 0, 8, 8)));
    }

    private void walkForward() {
        for (int i = 0; i < bullets.size(); i++) {
            if (strikes(bullets.get(i))) {
                bullets.remove(i);
            }
        }
    }

    private void walkBackward() {
        for (int i = bullets.size() - 1; i >= 0; i--) {
            if (strikes(bullets.get(i))) {
                bullets.remove(i);
            }
        }
    }

    private boolean strikes(Rect bullet) {
        int before = enemies.size();
        tested++;
        boolean struck = slips(Slip.KILLING_ON) ? killAll(bullet) : killOne(bullet);
        kills += before - enemies.size();
        return struck;
    }

    private boolean killOne(Rect bullet) {
        for (int i = 0; i < enemies.size(); i++) {
            if (hits(bullet, enemies.get(i))) {
                enemies.remove(i);
                return true;
            }
        }
        return false;
    }

    private boolean killAll(Rect bullet) {
        boolean struck = false;
        for (int i = enemies.size() - 1; i >= 0; i--) {
            if (hits(bullet, enemies.get(i))) {
                enemies.remove(i);
                struck = true;
            }
        }
        return struck;
    }

    private boolean hits(Rect bullet, Rect enemy) {
        return slips(Slip.BULLET_AS_A_POINT) ? asPoint(bullet, enemy) : asBox(bullet, enemy);
    }

    private static boolean asPoint(Rect bullet, Rect enemy) {
        return Hits.pointInBox(bullet.x(), bullet.y(), enemy);
    }

    private static boolean asBox(Rect bullet, Rect enemy) {
        return Hits.byEdges(bullet, enemy);
    }

    @Override
    public void demonstrate() {
        run(215);
    }

    @Override
    public void draw(Pen pen, Ink ink) {
        Bounds field = CAMERA.toScreen(FIELD);
        pen.box(field.minX(), field.minY(), field.width(), field.height(), 0, 0xff161c2a);
        pen.clipped(field, () -> {
            enemies.forEach(enemy -> pen.box(CAMERA.toScreen(enemy.bounds()).grown(-0.5), Ink.DARK.body()));
            bullets.forEach(bullet -> pen.box(CAMERA.toScreen(bullet.bounds()), Ink.DARK.warm()));
            Gopher.draw(pen, CAMERA.toScreen(player.bounds()), new Vec(0, -1));
        });
        pen.text("Score " + kills, new Vec(field.maxX() - 10, field.maxY() - 12), 16, Pen.Align.RIGHT, Ink.DARK.text());
    }

    @Override
    public List<Line> lines() {
        return List.of(
                Line.of("Enemies killed: " + kills),
                Line.of("Bullets used up: " + bulletsSpent),
                Line.of("Bullets that missed their turn: " + skipped));
    }
}
