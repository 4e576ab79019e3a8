use morabaraba::{Junction, ParseTurnError, Rules, Turn};

#[test]
fn every_turn_survives_as_text() {
    let or_none = || Junction::ALL.into_iter().map(Some).chain([None]);
    for (from, to) in or_none().flat_map(|from| Junction::ALL.map(|to| (from, to))) {
        for turn in or_none().map(|shot| Turn::new(from, to, shot)) {
            assert_eq!(turn.to_string().parse(), Ok(turn));
        }
    }
}

#[test]
fn turns_are_read_as_people_type_them() {
    for (standard, typed) in [
        ("d2", &["D2", " d2\r\n", "d2!?", "d2.", "\u{feff}d2", "\u{200e}d2\u{a0}"][..]),
        ("d2xa1", &["D2XA1", "d2 x a1", "d2×a1", "d2 xa1#", "d2!xa1"]),
        ("d2-d3", &["d2d3", "d2 d3", "d2–d3", "d2 — d3", "d2−d3", "d2 -> d3", "d2→d3"]),
        ("d2-d3xa1", &["d2 d3 x a1", "D2–D3 ×A1!", "d2d3xa1"]),
    ] {
        for text in typed {
            assert_eq!(text.parse::<Turn>().map(|turn| turn.to_string()).as_deref(), Ok(standard), "{text}");
        }
    }
}

#[test]
fn other_text_is_refused() {
    for text in [
        "", " ", "d", "2d", "d22", "xa1", "d2x", "d2-", "-d2", "d2-xa1", "d2xa1xa4", "d2 d3 d1", "é2", "d€",
        "pass",
    ] {
        assert_eq!(text.parse::<Turn>(), Err(ParseTurnError::Unreadable), "{text}");
    }
    for text in ["a2", "h1", "d0", "d2-d8", "d2xb3"] {
        assert_eq!(text.parse::<Turn>(), Err(ParseTurnError::NoSuchJunction), "{text}");
    }
}

#[test]
fn rules_are_read_as_people_type_them() {
    for (typed, standard) in [
        (" One Shot ", "one-shot"),
        ("ONE_SHOT", "one-shot"),
        ("One–shot", "one-shot"),
        ("flying=yes", "one-shot,flying=yes"),
        ("Tournament; moveBackBan: off,", "tournament,move-back-ban=no"),
        ("tournament,board=Sesotho", "sesotho"),
    ] {
        assert_eq!(typed.parse::<Rules>().map(|rules| rules.to_string()).as_deref(), Ok(standard), "{typed}");
    }
}

#[test]
fn a_rules_error_quotes_the_part_at_fault() {
    for (text, part) in [
        ("chess", "chess"),
        ("tournament,flyng=no", "flyng=no"),
        ("tournament,flying=maybe", "flying=maybe"),
        ("tournament,sesotho", "sesotho"),
        ("", ""),
    ] {
        let message = text.parse::<Rules>().unwrap_err().to_string();
        assert!(message.contains(&format!("\"{part}\"")), "{message}");
    }
}
