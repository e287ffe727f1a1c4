use dioxus::prelude::*;

use crate::session::{Command, Offer};
use crate::ui::live::LiveSession;
use crate::ui::parts::{Icon, IconButton, fit, t};

/// The style sheet shows the offer of Tabletop only on a tablet.
#[component]
pub fn Offers() -> Element {
    let session: LiveSession = use_context();
    let offers = use_memo(move || session.read().offers());
    rsx! { {offers().into_iter().map(|offer| card(session, offer))} }
}

fn card(session: LiveSession, offer: Offer) -> Element {
    let (name, question, yes) = match offer {
        Offer::Tabletop => ("tabletop", t!(TabletopOffer), t!(SettingTabletop)),
        Offer::Voice => ("voice", t!(VoiceOffer), t!(VoiceOfferYes)),
    };
    let answer = move |is_accepted| session.send(Command::AnswerOffer { offer, is_accepted });
    rsx! {
        div { class: "card offer of-{name}",
            p { class: "fit", style: fit(&question), "{question}" }
            button { class: "primary", "data-testid": "try-{name}", "data-wakes-voice": (offer == Offer::Voice).then_some(""), onclick: move |_| answer(true), {yes} }
            IconButton { picture: Icon::Close, id: "no-{name}", label: t!(Close), on_press: move |()| answer(false) }
        }
    }
}
