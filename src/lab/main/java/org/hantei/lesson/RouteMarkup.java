package org.hantei.lesson;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hantei.text.Text;

/** A route as HTML: its card in the contents, its plan, and a bar for each step, which is shown above the step's lesson. */
record RouteMarkup(Route route) {
    String card() {
        return "<li><a href=\"#%s\"><p class=\"eyebrow\">%s minutes</p><h3>%s</h3><p>%s</p></a></li>\n"
                .formatted(id(), route.minutes(), Text.html(route.title()), Text.html(route.audience()));
    }

    String screens() {
        String goals = route.goals().stream()
                .map(goal -> "<li>" + Text.html(goal) + "</li>\n")
                .collect(Collectors.joining());
        return """
                <section class="screen route" id="%s">
                <p class="eyebrow">A route of %s minutes</p><h2>%s</h2><p class="lead">%s</p>
                <p class="on-screen"><a class="button primary" href="#%s">Start the route</a></p>
                <h3>Goals</h3><ul>
                %s</ul>
                <h3>Plan</h3><ol class="timeline">
                %s</ol></section>
                """.formatted(
                                id(),
                                route.minutes(),
                                Text.html(route.title()),
                                Text.html(route.audience()),
                                idOf(0),
                                goals,
                                steps().mapToObj(this::row).collect(Collectors.joining()))
                + steps().mapToObj(this::bar).collect(Collectors.joining());
    }

    private IntStream steps() {
        return IntStream.range(0, route.steps().size());
    }

    private String row(int index) {
        return "<li><span>%s</span><a href=\"#%s\">%s</a>%s</li>\n"
                .formatted(
                        minutesOf(index),
                        idOf(index),
                        Text.html(route.steps().get(index).title()),
                        taskOf(index));
    }

    private String bar(int index) {
        Route.Step step = route.steps().get(index);
        boolean last = index + 1 == route.steps().size();
        return """
                <section class="screen route-step" id="%s"%s>
                <p class="eyebrow"><a href="#%s">%s</a> · <span>Step %s of %s · %s</span></p><h2%s>%s</h2>%s
                <nav class="steps" aria-label="Steps"><a class="button" href="#%s">Back</a><a class="button primary" href="#%s">%s</a></nav>
                </section>
                """.formatted(
                        idOf(index),
                        step.lesson() == 0 ? "" : " data-lesson=\"" + LessonMarkup.idOf(step.lesson()) + "\"",
                        id(),
                        Text.html(route.title()),
                        index + 1,
                        route.steps().size(),
                        minutesOf(index),
                        step.lesson() == 0 ? "" : " class=\"unseen\"",
                        Text.html(step.title()),
                        taskOf(index),
                        index == 0 ? id() : idOf(index - 1),
                        last ? id() : idOf(index + 1),
                        last ? "Review the goals" : "Next step");
    }

    private String taskOf(int index) {
        Route.Step step = route.steps().get(index);
        return "<p>" + Text.html(step.task()) + "</p>"
                + (step.command().isEmpty()
                        ? ""
                        : "<p>With Hantei installed: <code translate=\"no\">" + Text.html(step.command())
                                + "</code></p>");
    }

    private String minutesOf(int index) {
        return route.startOf(index) + "–" + route.startOf(index + 1) + " min";
    }

    private String id() {
        return "route-" + route.id();
    }

    private String idOf(int step) {
        return id() + "-" + (step + 1);
    }
}
