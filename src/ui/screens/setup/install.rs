use dioxus::prelude::*;

use crate::platform::{Install, Request};
use crate::ui::live::LiveSession;
use crate::ui::parts::{Icon, icon, t};

/// How to put the web app on the home screen, where there is something to say.
#[component]
pub fn InstallHint() -> Element {
    let session: LiveSession = use_context();
    match session.install.cloned() {
        None => rsx! {},
        Some(Install::Offered) => rsx! {
            button { class: "row", "data-testid": "install", onclick: move |_| session.page.ask(Request::Install), {icon(Icon::Install)} span { {t!(Install)} } }
        },
        Some(Install::ShareMenu) => rsx! { small { {t!(InstallOnIos)} } },
        Some(Install::NeedsHttps) => rsx! { small { {t!(InstallNeedsHttps)} } },
    }
}
