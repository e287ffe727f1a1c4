use ludo::game::{Name, NameError};

#[test]
fn a_name_is_counted_and_cut_by_grapheme() {
    assert!("ผึ้".repeat(24).parse::<Name>().is_ok());
    assert_eq!("ผึ้".repeat(25).parse::<Name>(), Err(NameError::TooLong));
    assert_eq!(Name::clipped(&"ผึ้".repeat(25)).as_str(), "ผึ้".repeat(24));
}

#[test]
fn a_name_stays_within_256_bytes_without_splitting_a_grapheme() {
    let family = "👨‍👩‍👧‍👦";
    assert_eq!(family.repeat(11).parse::<Name>(), Err(NameError::TooLong));
    assert_eq!(Name::clipped(&family.repeat(11)).as_str(), family.repeat(10));
    assert_eq!(Name::clipped(&format!("a{}", "\u{301}".repeat(200))).as_str(), "");
}

#[test]
fn a_name_is_one_trimmed_line_and_otherwise_untouched() {
    assert_eq!(Name::clipped("  Big\r\n\0 <b>Al</b> ").as_str(), "Big <b>Al</b>");
}

#[test]
fn a_name_that_shows_nothing_is_no_name() {
    for blank in ["\u{200b}", "\u{3164} \u{200e}", "\u{2800}\u{fe0f}", "\u{ad}\u{e0020}\u{2066}"] {
        assert_eq!(blank.parse(), Ok(Name::default()), "{blank:?}");
        assert_eq!(Name::clipped(&blank.repeat(30)), Name::default());
    }
    assert_eq!(Name::clipped(&format!("{}Al", "\u{200b}".repeat(24))), Name::default());
}

#[test]
fn joiners_and_marks_stay_in_a_name_that_shows_something() {
    for name in ["❤\u{fe0f}\u{200d}🔥", "علی\u{200c}رضا", "\u{200f}דן", "น้ำ\u{200b}ผึ้ง"]
    {
        assert_eq!(name.parse::<Name>().unwrap().as_str(), name);
    }
}
