package org.hantei.ui;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.hantei.scene.Scene;
import org.hantei.session.Session;
import org.hantei.text.Text;
import org.hantei.ui.state.Workbench;
import org.hantei.ui.widget.Widgets;

/** The bar along the bottom: play, step and reset, the timeline, and what the simulation is doing. */
public final class Transport {
    static final List<Double> SPEEDS = List.of(0.0625, 0.125, 0.25, 0.5, 1.0);
    /** Below this part of the wanted speed, the simulation is said to be behind. */
    private static final double BEHIND = 0.9;

    private final Workbench bench;
    private final Button play;
    private final Slider timeline = new Slider(0, 1, 0);
    private final Label tick = Widgets.label("", "tick");
    private final Label status = Widgets.label("", "muted", "status");
    private final ProgressBar progress = new ProgressBar();
    private final Button cancel;
    private boolean showsPause;
    private boolean following;
    final HBox node;

    Transport(Workbench bench, Runnable reset) {
        this.bench = bench;
        play = Widgets.iconButton("play", Widgets.PLAY, "Play or pause (Space)", this::playOrPause);
        play.getStyleClass().remove(Styles.FLAT);
        play.getStyleClass().addAll(Styles.ACCENT, Styles.BUTTON_CIRCLE);
        cancel = Widgets.styled(Widgets.button("Cancel", () -> bench.session().cancelSeek()), Styles.SMALL);
        timeline.setId("timeline");
        timeline.setAccessibleText("Timeline");
        timeline.setBlockIncrement(Scene.TICKS_PER_SECOND);
        timeline.getStyleClass().add(Styles.SMALL);
        HBox.setHgrow(timeline, Priority.ALWAYS);
        Widgets.onChange(
                () -> {
                    if (!following && !timeline.isValueChanging()) {
                        seek((int) Math.round(timeline.getValue()));
                    }
                },
                timeline.valueProperty(),
                timeline.valueChangingProperty());
        tick.setId("tick");
        status.setId("status");
        Stream.of(progress, cancel).forEach(part -> Widgets.show(part, false));
        node = Widgets.row(
                "transport",
                Widgets.iconButton("reset", Widgets.RESET, "Reset (R)", reset),
                play,
                Widgets.iconButton("step", Widgets.STEP, "Step one tick (.)", this::step),
                timeline,
                tick,
                progress,
                cancel,
                status);
    }

    void playOrPause() {
        bench.session().cancelSeek();
        bench.session().play(!bench.session().isPlaying());
        bench.repaint();
    }

    void step() {
        bench.when(bench.session().step(1), moment -> bench.repaint());
    }

    public void seek(int target) {
        bench.when(bench.session().seek(Math.max(0, target)), moment -> bench.repaint());
    }

    void changeSpeed(int by) {
        bench.speed.set(SPEEDS.get(Math.max(0, Math.min(SPEEDS.size() - 1, SPEEDS.indexOf(bench.speed.get()) + by))));
    }

    void show(Session.Moment moment) {
        boolean playing = bench.session().isPlaying();
        if (playing != showsPause) {
            showsPause = playing;
            play.setGraphic(Widgets.icon(playing ? Widgets.PAUSE : Widgets.PLAY));
        }
        boolean seeking = moment.seeking() > moment.tick();
        if (!timeline.isValueChanging() && !timeline.isPressed()) {
            following = true;
            timeline.setMax(
                    Math.max(moment.length(), bench.session().setup.scene().ticks()));
            timeline.setValue(seeking ? moment.seeking() : moment.tick());
            following = false;
        }
        tick.setText("tick " + Text.count(moment.tick()));
        progress.setProgress(seeking ? (double) moment.tick() / moment.seeking() : 0);
        Stream.of(progress, cancel).forEach(part -> Widgets.show(part, seeking));
        boolean behind = playing && moment.pace() < BEHIND;
        String slow = bench.speed.get() < 1 ? "1/" + Math.round(1 / bench.speed.get()) + " speed. " : "";
        status.setText(
                seeking
                        ? "Simulating to tick " + Text.count(moment.seeking())
                        : behind
                                ? "Behind real time: " + Math.round(100 * moment.pace()) + "% of full speed"
                                : slow
                                        + (moment.tick() < moment.length()
                                                ? "Replaying until you take over"
                                                : "Live times are indicative"));
        status.pseudoClassStateChanged(Styles.STATE_WARNING, behind);
    }
}
