//! Warnings that games are at risk. Safari deletes a site's storage after seven days without a
//! visit. It spares an installed app, but that starts empty.

use dioxus::prelude::*;

use super::BackupButton;
use crate::family::Setting;
use crate::platform::Safari;
use crate::session::{Command, Dialog};
use crate::ui::live::LiveSession;
use crate::ui::parts::{Icon, Modal, icon, t};

/// A warning. If the storage is full, the way to make room follows it.
pub fn notice_line(text: String, is_full: bool) -> Element {
    rsx! {
        div { class: "notice",
            {icon(Icon::Warning)}
            p { role: "alert", {text} }
            if is_full {
                button { "data-testid": "make-room", onclick: move |_| consume_context::<LiveSession>().send(Command::OpenLibrary), {t!(MakeRoom)} }
            }
        }
    }
}

/// Shows after a family's first game, until they have read the advice, unless it `stays`.
#[component]
pub fn SafariNotice(#[props(default)] stays: bool) -> Element {
    let session: LiveSession = use_context();
    let Some(safari) = session.safari.cloned() else { return rsx! {} };
    let is_wanted = stays || !session.settings.read().knows_about_safari;
    let is_due = !session.read().shows_link() && session.read().has_games_to_lose();
    rsx! {
        if is_wanted && is_due {
            button { class: "notice", "data-testid": "keep-games", onclick: move |_| session.open(Dialog::SafariAdvice),
                span {
                    {t!(SafariForgets)}
                    " "
                    b { if safari == Safari::Mac { {t!(SafariAddToDock)} } else { {t!(SafariAddToHomeScreen)} } }
                }
                {icon(Icon::Chevron)}
            }
        }
    }
}

#[component]
pub fn SafariDialog() -> Element {
    let session: LiveSession = use_context();
    let done = move |_| {
        session.set(Setting::KnowsAboutSafari);
        session.send(Command::Back);
    };
    rsx! {
        Modal { title: t!(SafariTitle), class: "small",
            foot: rsx! { button { class: "primary", "data-testid": "done", onclick: done, {icon(Icon::Check)} {t!(Done)} } },
            p { {t!(SafariForgets)} " " {t!(SafariWhy)} }
            ol { class: "steps",
                li { BackupButton { id: "advice-backup" } }
                li { if (session.safari)() == Some(Safari::Mac) { {t!(InstallOnMac)} } else { {t!(InstallOnIos)} } }
                li { {t!(SafariRestore, library = t!(Library), restore = t!(BackupRestore))} }
            }
        }
    }
}
