package example.game;

import java.awt.GraphicsEnvironment;
import javax.swing.SwingUtilities;
import org.hantei.geometry.Vec;

/** A small platformer on aabb alone. With no display it plays itself, rewinds, and plays the same again. */
public final class Burrow {
    private static final int TICKS = 540;

    private Burrow() {}

    public static void main(String[] args) {
        if (!GraphicsEnvironment.isHeadless()) {
            SwingUtilities.invokeLater(() -> new Screen().show());
            return;
        }
        Game game = new Game();
        Vec end = runRight(game);
        for (int tick = 0; tick < TICKS; tick++) {
            game.rewind();
        }
        if (!runRight(game).equals(end)) {
            throw new IllegalStateException("the run did not repeat after a rewind");
        }
        System.out.println("A run of hops to the right scored " + game.score() + " of " + Level.BEST_SCORE + ", twice alike.");
    }

    private static Vec runRight(Game game) {
        for (int tick = 0; tick < TICKS; tick++) {
            game.tick(new Game.Keys(1, tick % 45 == 0, false));
        }
        return game.gopher();
    }
}
