package org.hantei.io;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TableTest {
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
