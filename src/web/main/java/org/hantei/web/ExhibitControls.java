package org.hantei.web;

import java.util.ArrayList;
import java.util.List;
import org.hantei.lesson.exhibit.Exhibit;
import org.hantei.lesson.exhibit.Knob;
import org.hantei.text.Text;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** An exhibit's sliders and choices, and its lines of numbers. */
final class ExhibitControls {
    private final HTMLElement knobs;
    private final HTMLElement numbers;
    private final List<Runnable> followers = new ArrayList<>();
    private List<Exhibit.Line> shown = List.of();

    ExhibitControls(HTMLElement exhibit) {
        knobs = exhibit.querySelector(".knobs");
        numbers = exhibit.querySelector(".numbers");
    }

    void showKnobs(Exhibit exhibit) {
        followers.clear();
        knobs.clear();
        exhibit.knobs().forEach(knob -> add(knob, exhibit));
    }

    private void add(Knob knob, Exhibit exhibit) {
        HTMLElement label = Dom.add(knobs, "label");
        Dom.setText(Dom.add(label, "span"), knob.title);
        HTMLInputElement control = Dom.addField(label, knob.choices.isEmpty() ? "input" : "select");
        for (int index = 0; index < knob.choices.size(); index++) {
            Dom.setText(Dom.add(control, "option").withAttr("value", Integer.toString(index)), knob.choices.get(index));
        }
        if (knob.choices.isEmpty()) {
            control.withAttr("type", "range")
                    .withAttr("min", Integer.toString(knob.min))
                    .withAttr("max", Integer.toString(knob.max));
            HTMLElement value = Dom.add(label, "b").withAttr("aria-hidden", "true");
            followers.add(() -> Dom.setText(value, Text.count(knob.get())));
        }
        followers.add(() -> {
            if (!control.getValue().equals(Integer.toString(knob.get()))) {
                control.setValue(Integer.toString(knob.get()));
            }
        });
        Dom.on(control, "input", event -> {
            knob.set(Integer.parseInt(control.getValue()));
            exhibit.adjust();
        });
    }

    /** The keys and the questions can move a knob too, so its control follows it. */
    void follow(List<Exhibit.Line> lines) {
        followers.forEach(Runnable::run);
        if (lines.equals(shown)) {
            return;
        }
        if (lines.size() != shown.size()) {
            numbers.clear();
            lines.forEach(line -> Dom.add(numbers, "li"));
        }
        shown = lines;
        List<HTMLElement> items = Dom.all(numbers, "li");
        for (int i = 0; i < lines.size(); i++) {
            Boolean lit = lines.get(i).lit();
            Dom.setText(items.get(i), lines.get(i).text() + (lit == null ? "" : ": " + lit));
            items.get(i).setClassName(lit == null ? "" : lit.toString());
        }
    }
}
