package org.hantei.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TableTest {
    @Test
    void jsonEscapesWhatATerminalWouldObeyAndStillReadsBack() {
        String name = "a\u009b2J\u202e\u007f\\\u2066壁";
        String json = Json.write(List.of(name));
        assertThat(json).doesNotContain("\u009b", "\u202e", "\u007f", "\u2066").contains("壁");
        assertThat(Json.MAPPER.readTree(json).get(0).asString()).isEqualTo(name);
    }

    @Test
    void onlyAMarkedCellIsShownAsFailed() {
        Table table = new Table("trial", "engine");
        table.add("FAIL", "lost");
        table.markFailed(1);
        assertThat(table.html()).contains("<td>FAIL</td><td class=\"fail\">lost</td>");
    }

    @Test
    void aGroupsTitleStandsOverItsRowsAsText() {
        Table table = new Table("trial", "engine");
        table.add("first", "pass");
        table.addGroup("<Joints>");
        table.add("second", "pass");
        assertThat(table.html()).contains("<th class=\"group\" colspan=\"2\">&lt;Joints&gt;</th>");
        assertThat(table.text()).contains("pass\n\n<Joints>\nsecond");
        assertThat(table.markdown()).contains("** | |\n| second");
    }
}
