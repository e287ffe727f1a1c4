use std::time::Duration;

use dioxus::prelude::*;

use super::app::App;
use super::parts::{Icon, Modal, icon};
use super::text::t;

/// Longer than the gap of any double tap.
const ARMING_TIME: Duration = Duration::from_millis(700);

/// Asks before a game in progress is replaced.
#[component]
pub fn ConfirmDialog() -> Element {
    let mut app: App = use_context();
    let mut is_armed = use_signal(|| false);
    use_future(move || async move {
        dioxus_sdk::time::sleep(ARMING_TIME).await;
        is_armed.set(true);
    });
    rsx! {
        Modal { title: t("confirm-title"), class: "small",
            p { {t("confirm-text")} }
            div { class: "actions",
                button { class: "primary", onclick: move |_| app.dialog.set(None),
                    {icon(Icon::Play)}
                    {t("confirm-keep")}
                }
                button { "data-testid": "confirm", disabled: !is_armed(), onclick: move |_| app.give_up_game(),
                    {icon(Icon::New)}
                    {t("confirm-new")}
                }
            }
        }
    }
}
