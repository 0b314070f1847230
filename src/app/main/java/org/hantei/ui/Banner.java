package org.hantei.ui;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.hantei.ui.state.Notice;
import org.hantei.ui.state.Workbench;
import org.hantei.ui.widget.Widgets;

/** The line across the top that says how something went. */
final class Banner {
    private Banner() {}

    static HBox of(Workbench bench) {
        Label text = Widgets.paragraph("");
        text.setId("notice");
        Button action = Widgets.styled(
                Widgets.button(
                        "",
                        () -> bench.notice
                                .get()
                                .map(Notice::action)
                                .ifPresent(offer -> offer.run().run())),
                Styles.ACCENT,
                Styles.SMALL);
        action.setId("notice-action");
        HBox banner = Widgets.row(
                "banner",
                text,
                action,
                Widgets.spring(),
                Widgets.iconButton(
                        "dismiss", Widgets.CLOSE, "Dismiss (Esc)", () -> bench.notice.set(Optional.empty())));
        Widgets.nowAndOnChange(
                () -> {
                    Optional<Notice> notice = bench.notice.get();
                    text.setText(notice.map(Notice::text).orElse(""));
                    action.setText(
                            notice.map(Notice::action).map(Notice.Action::title).orElse(""));
                    banner.pseudoClassStateChanged(
                            Styles.STATE_DANGER, notice.filter(Notice::bad).isPresent());
                    Widgets.show(action, !action.getText().isEmpty());
                    Widgets.show(banner, notice.isPresent());
                },
                bench.notice);
        return banner;
    }
}
