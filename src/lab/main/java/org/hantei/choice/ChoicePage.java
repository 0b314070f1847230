package org.hantei.choice;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hantei.draw.Camera;
import org.hantei.draw.Frame;
import org.hantei.draw.Ink;
import org.hantei.draw.Svg;
import org.hantei.draw.SvgPen;
import org.hantei.draw.painter.ScenePainter;
import org.hantei.draw.painter.TrialPainter;
import org.hantei.engine.BodyType;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.hantei.io.Document;
import org.hantei.io.Table;
import org.hantei.text.Text;

/** The page that {@code choose --out} writes: the answer, then the evidence. */
final class ChoicePage {
    private static final double PICTURE_WIDTH = 420;
    private static final double CLOSE_UP_HEIGHT = 200;
    private static final double CLOSE_UP_SCALE = 2;

    /** With more bodies than this a picture of the whole level would be megabytes of specks. */
    private static final int MOST_DRAWN = 12_000;

    private final ChoiceReport report;
    private final Choice choice;
    private final Document page = new Document();

    ChoicePage(ChoiceReport report) {
        this.report = report;
        choice = report.choice();
    }

    String html() {
        String title = "An engine for " + choice.plan().setup().scene().name();
        List<String> answer = report.answer();
        page.heading(1, title);
        page.paragraph(report.question());
        page.html("<p class=\"answer" + (choice.pick().isPresent() ? "" : " none") + "\">" + Text.html(answer.get(0))
                + "</p>\n");
        if (!report.code().isEmpty()) {
            page.html(report.code().stream().map(Text::html).collect(Collectors.joining("\n", "<pre>", "</pre>\n")));
        }
        page.list(answer.subList(1, answer.size()));
        List<Candidate> ran = choice.candidates().stream()
                .filter(candidate -> candidate.run().measured() != null)
                .toList();
        if (!ran.isEmpty()) {
            page.heading(2, "Cost within the limits");
            page.html(bars(ran));
            page.table(report.figures());
            page.paragraph(report.legend());
            pictures(ran);
            trials(ran);
        }
        page.heading(2, "How this was found");
        page.paragraph(
                "Each engine started from its default settings. They were raised if a run on any seed was unsafe or"
                        + " overlapped too much, and lowered only if the budget required it. The engines were then timed turn"
                        + " about, over ticks " + choice.plan().settle() + " to "
                        + (choice.plan().ticks() - 1) + ".");
        page.details("Every setting tried", tried());
        page.paragraph(choice.environment().summary());
        return page.page(title);
    }

    /** Plain HTML, so that the labels stay readable on a phone. */
    private String bars(List<Candidate> ran) {
        double budget = choice.limits().budgetMillis();
        double longest = 1.05
                * Math.max(
                        budget,
                        ran.stream().mapToDouble(Candidate::costMillis).max().orElseThrow());
        String line = "<i style=\"left:" + Text.fixed(100 * budget / longest, 1) + "%\"></i>";
        return ran.stream()
                .map(candidate -> "<div><span>"
                        + Text.html(candidate.entrant().engine().title()) + "</span><b>"
                        + Words.millis(candidate.costMillis()) + "</b><p><u"
                        + (candidate.fits() ? "" : " class=\"over\"")
                        + " style=\"width:" + Text.fixed(100 * candidate.costMillis() / longest, 1) + "%\"></u>" + line
                        + "</p></div>\n")
                .collect(
                        Collectors.joining(
                                "",
                                "<figure class=\"bars\">\n",
                                "<figcaption>What 99% of ticks cost at most. The line is the budget, and green fits.</figcaption></figure>\n"));
    }

    private void pictures(List<Candidate> ran) {
        page.heading(2, "The level on each engine");
        page.paragraph(
                "The last tick, whole and close up. Bodies turn amber at half a pixel of overlap, and red at two.");
        page.html(ran.stream()
                .flatMap(candidate ->
                        Stream.ofNullable(candidate.audit().picture()).map(frame -> figure(candidate, frame)))
                .collect(Collectors.joining("", "<div class=\"gallery\">\n", "</div>\n")));
    }

    private String figure(Candidate candidate, Frame frame) {
        Bounds level = new TrialPainter(choice.plan().setup()).extent();
        double height = PICTURE_WIDTH * Math.max(0.3, Math.min(1.2, level.height() / level.width()));
        Camera whole = Camera.fitting(level, new Bounds(0, 0, PICTURE_WIDTH, height));
        Camera close = new Camera(
                focus(frame).orElse(level.centre()), CLOSE_UP_SCALE, new Bounds(0, 0, PICTURE_WIDTH, CLOSE_UP_HEIGHT));
        String title = candidate.entrant().engine().title();
        return "<figure><figcaption><b>" + Text.html(title) + "</b><br>"
                + Text.html(candidate.entrant().label())
                + (candidate.sampled() ? ", on the excerpt" : "") + "</figcaption>"
                + (frame.idLimit() > MOST_DRAWN ? "" : picture(frame, whole, title))
                + (whole.scale() > CLOSE_UP_SCALE / 2 ? "" : picture(frame, close, title + ", close up"))
                + "</figure>\n";
    }

    /** The player, or else the body that overlaps most. */
    private static Optional<Vec> focus(Frame frame) {
        return frame.gopher()
                .or(() -> frame.ids()
                        .filter(id -> frame.actor(id).body().type() == BodyType.DYNAMIC)
                        .boxed()
                        .max(Comparator.comparingDouble(frame::overlap))
                        .map(frame::position));
    }

    private String picture(Frame frame, Camera camera, String title) {
        Svg svg = new Svg(camera.screen().width(), camera.screen().height(), title);
        ScenePainter painter = new ScenePainter(new SvgPen(svg), camera, Ink.LIGHT);
        painter.background();
        painter.bodies(frame);
        return svg.finish();
    }

    private void trials(List<Candidate> ran) {
        List<TrialResult> relevant = ran.get(0).trials();
        if (relevant.isEmpty()) {
            return;
        }
        page.heading(2, "Trials that bear on this scene");
        page.paragraph("Each is a small scene with one right outcome, run at the settings above.");
        for (int row = 0; row < relevant.size(); row++) {
            TrialResult trial = relevant.get(row);
            page.heading(3, trial.name() + ", for " + trial.because());
            page.paragraph(trial.trial().description());
            int index = row;
            page.html(ran.stream()
                    .map(candidate -> verdict(candidate, candidate.trials().get(index)))
                    .collect(Collectors.joining("", "<ul class=\"verdicts\">", "</ul>\n")));
        }
    }

    private static String verdict(Candidate candidate, TrialResult trial) {
        String remedy = trial.remedy();
        String outcome =
                switch (trial.verdict()) {
                    case PASS -> "passes";
                    case UNSUPPORTED -> "cannot run it";
                    case FAIL -> remedy == null ? "fails" : "fails, but passes " + Reasons.remedy(remedy);
                };
        return "<li class=\""
                + (trial.failed() ? "failed" : trial.verdict().label()) + "\"><b>"
                + Text.html(candidate.entrant().engine().id()) + "</b> " + Text.html(outcome) + "</li>";
    }

    private Table tried() {
        Table table = new Table("settings", "run on", "outcome");
        choice.candidates().stream()
                .flatMap(candidate -> candidate.tried().stream())
                .forEach(tried -> table.add(
                        tried.settings().label(),
                        tried.excerpt() ? "excerpt" : "seed " + tried.seed(),
                        tried.outcome()));
        return table;
    }
}
