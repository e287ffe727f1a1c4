use std::time::Duration;

use dioxus::prelude::*;

use crate::text::t;
use crate::ui::parts::{Icon, Modal, icon, use_has_passed};
use crate::ui::session::App;

/// Longer than the gap of any double tap.
const ARMING_TIME: Duration = Duration::from_millis(700);

/// Asks before a game in progress is replaced.
#[component]
pub fn ConfirmDialog() -> Element {
    let mut app: App = use_context();
    let is_armed = use_has_passed(ARMING_TIME);
    rsx! {
        Modal { title: t("confirm-title"), class: "small",
            p { {t("confirm-text")} }
            div { class: "actions",
                button { class: "primary", onclick: move |_| app.dialog.set(None),
                    {icon(Icon::Play)}
                    {t("confirm-keep")}
                }
                button { "data-testid": "confirm", disabled: !is_armed, onclick: move |_| app.give_up_game(),
                    {icon(Icon::New)}
                    {t("confirm-new")}
                }
            }
        }
    }
}
