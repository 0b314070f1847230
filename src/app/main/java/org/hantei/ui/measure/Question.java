package org.hantei.ui.measure;

import java.util.List;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Progress;
import org.hantei.loader.LoadedScene;
import org.hantei.plugin.EngineRegistry;

/** The measurements that the window can make. Each is what its command does in the terminal. */
enum Question {
    CHOOSE(
            "Choose an engine",
            "Which engine fits the budget and the overlap, and at which settings? It takes up to a minute."),
    CAPACITY(
            "Capacity",
            "How many enemies can each engine step within the budget, on 99 steps in 100? It takes a minute or two."),
    BENCHMARK(
            "Quick benchmark",
            "How long is a step, by JMH in a JVM of its own, with an error bar? It takes some seconds for each engine.");

    record Inputs(
            LoadedScene loaded, EngineRegistry engines, List<Entrant> entrants, double budgetMillis, double overlap) {}

    final String title;
    final String about;

    Question(String title, String about) {
        this.title = title;
        this.about = about;
    }

    Answer answer(Inputs inputs, Progress progress) {
        return switch (this) {
            case CHOOSE -> ChoiceAnswer.find(inputs, progress);
            case CAPACITY -> CapacityAnswer.find(inputs, progress);
            case BENCHMARK -> BenchmarkAnswer.find(inputs, progress);
        };
    }
}
