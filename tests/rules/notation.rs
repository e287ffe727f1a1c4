use ludo::rules::Position;

#[test]
fn pieces_are_read_in_any_order_and_written_rising() {
    let position: Position = "12,x,0,x/-/56,x,x,x/- r 0".parse().unwrap();
    assert_eq!(position.to_string(), "x,x,0,12/-/x,x,x,56/- r 0");
}

#[test]
fn an_invalid_position_names_its_fault() {
    for (text, cause) in [
        ("", "three fields"),
        ("x,x,x,x/-/x,x,x,x/- r 0 0", "three fields"),
        ("x,x,x,x/x,x,x,x r 0", "four groups"),
        ("x,x,x/-/x,x,x,x/- r 0", "red needs exactly four"),
        ("x,x,x,x/-/x,x,x,x,x/- r 0", "yellow needs exactly four"),
        ("x,x,x,57/-/x,x,x,x/- r 0", "'57' is not a place"),
        ("x,x,x,255/-/x,x,x,x/- r 0", "'255' is not a place"),
        ("x,x,x,-1/-/x,x,x,x/- r 0", "'-1' is not a place"),
        ("x,x,x,x/-/x,x,x,x/- p 0", "'p' is not a colour"),
        ("x,x,x,x/-/x,x,x,x/- r 3", "'3' is not a count"),
        ("x,x,x,x/-/-/- r 0", "at least two"),
        ("x,x,x,x/-/x,x,x,x/- g 0", "green is to roll but has no seat"),
        ("x,x,x,4/-/x,x,x,30/- r 0", "red and yellow cannot share square 4"),
        ("x,x,4,4/-/x,x,x,30/- r 0", "red and yellow cannot share square 4"),
    ] {
        let error = text.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn what_is_valid_depends_on_the_rules() {
    let valid = |text, rules: &str| Position::parse(text, rules.parse().unwrap()).is_ok();
    assert!(valid("x,x,x,4/-/x,x,x,30/- r 0", "blockades=none"));
    assert!(valid("x,x,x,4/x,x,x,x/x,x,x,30/x,x,x,x r 0", "teams=on"));
    assert!(!valid("x,x,x,4/x,x,x,43/x,x,x,x/x,x,x,x r 0", "teams=on"));
    assert!(!valid("x,x,x,x/x,x,x,x/x,x,x,x/- r 0", "teams=on"));
}
