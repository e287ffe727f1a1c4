use dioxus::prelude::*;

use crate::store::Settings;
use crate::table::Pace;
use crate::text::{LANGUAGE, Language, t};
use crate::ui::parts::{Modal, Segments, Switch};
use crate::ui::session::App;

type Flag = fn(&mut Settings) -> &mut bool;

const SWITCHES: [(&str, &str, Flag); 4] = [
    ("setting-sound", "", |settings| &mut settings.sound),
    ("setting-vibration", "", |settings| &mut settings.vibration),
    ("setting-forced", "setting-forced-note", |settings| &mut settings.plays_forced_moves),
    ("setting-tabletop", "setting-tabletop-note", |settings| &mut settings.tabletop),
];

/// `children` are the settings of the game in progress, if there is one.
#[component]
pub fn SettingsDialog(children: Element) -> Element {
    let app: App = use_context();
    let mut settings = app.settings.cloned();
    rsx! {
        Modal { title: t("settings"),
            Segments {
                label: t("setting-language"),
                options: Language::ALL.map(Language::own_name).to_vec(),
                chosen: LANGUAGE() as usize,
                on_choose: move |index: usize| app.change_settings(|it| it.language = Some(Language::ALL[index])),
            }
            Segments {
                label: t("setting-pace"),
                options: Pace::ALL.map(|pace| t(&format!("pace-{}", pace.name()))).to_vec(),
                chosen: settings.pace as usize,
                on_choose: move |index: usize| app.change_settings(|it| it.pace = Pace::ALL[index]),
            }
            for (label, note, flag) in SWITCHES {
                Switch {
                    label: t(label),
                    note: (!note.is_empty()).then(|| t(note)),
                    is_on: *flag(&mut settings),
                    on_change: move |is_on| app.change_settings(|it| *flag(it) = is_on),
                }
            }
            {children}
        }
    }
}
