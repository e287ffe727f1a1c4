use dioxus::prelude::*;

use crate::ui::parts::{Modal, t};

/// The site's `privacy.html` has the same paragraphs.
#[component]
pub fn PrivacyDialog() -> Element {
    rsx! {
        Modal { title: t!(Privacy),
            for paragraph in [t!(PrivacyNothing), t!(PrivacyStored), t!(PrivacyShared), t!(PrivacyWeb), t!(PrivacyDelete)] {
                p { {paragraph} }
            }
        }
    }
}
