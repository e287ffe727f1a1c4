use dioxus::prelude::*;

use crate::game::{DiceKey, Game};
use crate::story::DiceReport;
use crate::ui::parts::{Icon, icon, seat_heading, t, warning};

/// The key's hash from the start, and the key with its check once that can be shown.
pub fn proof(game: &Game, reports: &[DiceReport], while_secret: Element) -> Element {
    let total = |count: fn(&DiceReport) -> usize| reports.iter().map(count).sum::<usize>();
    let (real, scripted) = (total(|it| it.from_real_die), total(|it| it.from_practice_link));
    rsx! {
        details {
            summary { {t!(DiceShowProof)} }
            div { class: "tale",
                p { {t!(DiceFingerprint)} }
                code { "data-testid": "fingerprint", {game.fingerprint()} }
                if let Some(key) = game.key() {
                    p { {t!(DiceKey)} }
                    code { "data-testid": "key", "{key}" }
                    if reports.iter().all(|report| report.matches(key)) {
                        p { class: "verified", {icon(Icon::Check)} {t!(DiceMatch, count = total(|it| it.keyed.len()))} }
                    } else {
                        {warning(t!(DiceMismatch))}
                    }
                } else {
                    p { {t!(DiceSecret)} }
                    {while_secret}
                }
                if game.setup().real_die {
                    p { class: "uncovered", {t!(DiceReal, count = real)} }
                }
                if scripted > 0 {
                    p { class: "uncovered", {t!(DicePractice, count = scripted)} }
                }
                p { {t!(DiceProves)} }
                if let Some(key) = game.key() {
                    {recipe(game, key, reports)}
                }
            }
        }
    }
}

fn recipe(game: &Game, key: DiceKey, reports: &[DiceReport]) -> Element {
    rsx! {

        p { {t!(DiceHashCommand)} }
        code { "data-command": "hash", "echo {key} | xxd -r -p | sha256sum" }
        p { {t!(DiceRollsCommand)} }
        for report in reports.iter().filter(|report| !report.keyed.is_empty()) {
            {game.lineup().seat(report.colour).map(|seat| seat_heading(report.colour, seat))}
            code { "data-command": "{report.colour}", {rolls_command(key, report)} }
            samp { "data-output": "{report.colour}", {report.keyed.iter().map(|roll| format!("{roll} ")).collect::<String>()} }
        }
    }
}

fn rolls_command(key: DiceKey, report: &DiceReport) -> String {
    let (count, stream) = (report.keyed.len(), report.colour as u8);
    // The command asks for more than twice the bytes needed, which is ample since only one in 64 is
    // skipped.
    format!(
        "head -c {} /dev/zero | openssl enc -chacha20 -K {key} -iv 00000000000000000{stream}00000000000000 \
         | od -An -v -tu1 | xargs -n1 | awk '$1 < 252 && n++ < {count} {{ print $1 % 6 + 1 }}' | xargs",
        2 * count + 16,
    )
}
