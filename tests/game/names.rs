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
