package org.hantei.draw.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.hantei.draw.Ink;
import org.hantei.draw.Pen;
import org.hantei.draw.Svg;
import org.hantei.draw.SvgPen;
import org.hantei.geometry.Bounds;
import org.hantei.geometry.Vec;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChartLabelsTest {
    private static final Pattern TEXT =
            Pattern.compile("<text x=\"(.*?)\" y=\"(.*?)\" text-anchor=\"(.*?)\" font-size=\"(.*?)\".*?>(.+?)</text>");

    @ParameterizedTest
    @CsvSource({"320, ''", "366, a note", "900, a note"})
    void curvesThatAllEndInTheCornerAreNamedClearOfEachOtherAndTheTicks(double width, String note) {
        List<LinePlot.Curve> curves = IntStream.range(0, 5)
                .mapToObj(curve -> new LinePlot.Curve(
                        "curve " + curve,
                        note,
                        0,
                        false,
                        List.of(
                                new LinePlot.Point(new Vec(2000, 50 + curve), 0, "16"),
                                new LinePlot.Point(new Vec(4000, 0), 0, ""))))
                .toList();
        LinePlot plot = new LinePlot("ms", "enemies", Axis.linear(4000, 4), Axis.linear(100, 4), curves);
        Bounds area = new Bounds(0, 0, width, plot.height(width));
        assertThat(labelsApart(area, pen -> plot.draw(pen, area, Ink.LIGHT)))
                .contains("4,000", "curve 0", "curve 4", "16");
    }

    @ParameterizedTest
    @CsvSource({
        "366, '1,900 (1,700–2,200)'",
        "896, '1,900 (1,700–2,200)'",
        "366, 0.058 (0.045–0.075)",
        "896, 0.058 (0.045–0.075)"
    })
    void aPanelCutsLongNamesAndNeverAFigureOrARemark(double width, String ratio) {
        String words = "long ".repeat(40);
        List<String> figures = List.of("0.00257", ratio, "12.00");
        PanelPlot.Panel panel = new PanelPlot.Panel(
                "title",
                words,
                List.of("ms", "× aabb", "overlap"),
                List.of(
                        new PanelPlot.Row(words, 1, 0, figures, "", false),
                        new PanelPlot.Row("absent", 0, 0, List.of(), words + "end", false)));
        PanelPlot plot = new PanelPlot(List.of(panel, panel, panel));
        Bounds area = new Bounds(0, 0, width, plot.height(width));
        assertThat(labelsApart(area, pen -> plot.draw(pen, area, Ink.LIGHT)))
                .containsAll(figures)
                .anyMatch(label -> label.endsWith("end"));
    }

    /** Checks that no two labels meet and none leaves the area, in a font whose letters are half as wide as high, and in one much like DejaVu Sans. */
    private static List<String> labelsApart(Bounds area, Consumer<Pen> drawing) {
        Svg svg = new Svg(area.width(), area.height(), "");
        drawing.accept(new SvgPen(svg));
        String picture = svg.finish();
        labelsApart(area, picture, sign -> 0.5);
        return labelsApart(
                area, picture, sign -> Character.isDigit(sign) ? 0.636 : ".,() ".indexOf(sign) < 0 ? 0.5 : 0.35);
    }

    private static List<String> labelsApart(Bounds area, String picture, IntToDoubleFunction widthPerSize) {
        List<String> labels = new ArrayList<>();
        List<Rectangle2D> boxes = new ArrayList<>();
        for (Matcher text = TEXT.matcher(picture); text.find(); ) {
            double size = Double.parseDouble(text.group(4));
            double width =
                    size * text.group(5).chars().mapToDouble(widthPerSize).sum();
            double shift = Map.of("start", 0.0, "middle", 0.5, "end", 1.0).get(text.group(3));
            Rectangle2D box = new Rectangle2D.Double(
                    Double.parseDouble(text.group(1)) - shift * width,
                    Double.parseDouble(text.group(2)) - 0.8 * size,
                    width,
                    size);
            assertThat(boxes).as(text.group(5)).noneMatch(box::intersects);
            assertThat(box.getMinX()).as(text.group(5)).isBetween(0.0, area.width() - width);
            labels.add(text.group(5));
            boxes.add(box);
        }
        return labels;
    }
}
