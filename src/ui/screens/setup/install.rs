use dioxus::prelude::*;

use crate::platform::Install;
use crate::text::t;
use crate::ui::parts::{Icon, icon};
use crate::ui::session::App;

/// How to put the web app on the home screen, where there is something to say.
#[component]
pub fn InstallHint() -> Element {
    let app: App = use_context();
    match app.install.cloned() {
        None => rsx! {},
        Some(Install::Offered) => rsx! {
            button { class: "quiet", "data-testid": "install", onclick: move |_| app.page.install(), {icon(Icon::Install)} {t("install")} }
        },
        Some(Install::ThroughShareMenu) => rsx! { small { {t("install-on-ios")} } },
        Some(Install::NeedsHttps) => rsx! { small { {t("install-needs-https")} } },
    }
}
