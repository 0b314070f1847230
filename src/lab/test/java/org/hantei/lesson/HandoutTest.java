package org.hantei.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.hantei.experiment.Progress;
import org.junit.jupiter.api.Test;

class HandoutTest {
    @Test
    void everyLessonHasPicturesAndAnswersAndNothingIsFetched() {
        String[] parts = Handout.html(Lessons.ALL, true, Progress.SILENT).split("<h2 id=\"");
        assertThat(List.of(parts).subList(1, 18)).allSatisfy(lesson -> {
            assertThat(lesson).contains("<svg", "<pre>", "<mark>", "Exercises").doesNotContain("NaN", " src=", "href=");
            assertThat(parts[0]).contains("href=\"#" + lesson.substring(0, lesson.indexOf('>')));
        });
        assertThat(parts[18]).startsWith("answers").contains("1a. ", "17b. ");
    }
}
