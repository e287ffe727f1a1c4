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
        ("x,x,x,-1/-/x,x,x,x/- r 0", "-1 needs the rule home=after-capture"),
        ("x,x,x,-2/-/x,x,x,x/- r 0", "'-2' is not a place"),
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

#[test]
fn marks_and_the_place_behind_the_start_are_read_and_written_under_their_rules() {
    let text = "x,-1,0,12/-/x,x,x,x/- y 0 tries:1 captured:r";
    assert_eq!(
        crate::position(&format!("{text} | tries=three home=after-capture")).to_string(),
        text
    );
}

#[test]
fn an_impossible_mark_names_its_fault() {
    let both = "tries=three home=after-capture";
    for (marks, rules, cause) in [
        ("lives:1", both, "'lives:1' is not a mark"),
        ("captured:r tries:1", both, "'tries:1' is not a mark here"),
        ("tries:0", both, "'tries:0' is not a count of tries"),
        ("tries:3", both, "'tries:3' is not a count of tries"),
        ("captured:", both, "'captured:' is not a list of colours"),
        ("captured:yr", both, "'captured:yr' is not a list of colours"),
        ("captured:g", both, "green is marked as captured: but has no seat"),
        ("tries:1", "", "needs the rule tries=three"),
        ("captured:r", "", "needs the rule home=after-capture"),
        ("captured:r", "home=after-capture safe=all", "without safe=all"),
    ] {
        let text = format!("x,x,x,x/-/x,x,x,x/- r 0 {marks}");
        let error = Position::parse(&text, rules.parse().unwrap()).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
    let teams = "teams=on home=after-capture".parse().unwrap();
    let error = Position::parse("x,x,x,x/x,x,x,x/x,x,x,x/x,x,x,x r 0 captured:r", teams);
    assert!(error.unwrap_err().to_string().contains("without its partner"));
}
