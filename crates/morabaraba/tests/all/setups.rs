use morabaraba::ImpossibleSetup::{self, *};
use morabaraba::Side::{Dark, Light};
use morabaraba::{EndReason, Junction, Position, Rules, Setup};

fn read(rules: Rules, text: &str) -> Result<Position, ImpossibleSetup> {
    text.parse::<Setup>()?.position(rules)
}

#[test]
fn stored_position_texts_keep_their_meaning() {
    assert_eq!(Position::new(Rules::ONE_SHOT).to_string(), "dark: light: hands:12,12 turn:dark");
    let text = "dark:a7,a1,a4* light:b6,d2,b2,b4 hands:0,0 turn:light quiet:3 ten:5 light-ban:b4-c4";
    let position = read("one-shot,move-back-ban=yes".parse().unwrap(), text).unwrap();
    assert_eq!(position.to_string(), text);
    assert_eq!((position.spent(), position.ten_move_turns_left()), (Junction::A4.bit(), Some(15)));
}

#[test]
fn positions_are_read_as_people_type_them() {
    let standard = read(Rules::ONE_SHOT, "dark:a1,a4*,d2 light:b2,g7 hands:4,5 turn:light").unwrap();
    for typed in [
        "Turn: Light\r\nHands: 4, 5\r\nDark: A4*, A1, D2\r\nLight: G7 B2",
        "dark=a1 d2 a4*; light=b2 g7; hands=4 5; turn=light",
    ] {
        assert_eq!(read(Rules::ONE_SHOT, typed), Ok(standard));
    }
}

#[test]
fn an_impossible_position_says_why() {
    for (text, reason) in [
        ("", Unreadable),
        ("a1 a4", Unreadable),
        ("dark:a1 dark:a4 hands:5,5", Unreadable),
        ("hands:5", Unreadable),
        ("hands:5,5,5", Unreadable),
        ("hands:-1,5", Unreadable),
        ("hands:5,5 turn:green", Unreadable),
        ("dark:a2 hands:5,5", NoSuchJunction),
        ("dark:d4 hands:5,5", NoSuchJunction),
        ("dark:a1 light:a1 hands:5,5", SharedJunction(Junction::A1)),
        ("dark:a1 hands:12,12", TooManyCows(Dark)),
        ("hands:255,255", TooManyCows(Dark)),
        ("dark:a1,a4,g7 light:b2,g1", TooFewCows(Light)),
        ("dark:a1 light:b2,g1,d7", TooFewCows(Dark)),
        ("dark:a1 hands:11,12 turn:dark", HandsOutOfStep),
        ("hands:12,12 turn:light", HandsOutOfStep),
        ("dark:a1* light:b2 hands:11,11", TooManySpent(Dark)),
        ("dark:a1,a4 light:b2 hands:10,10", TooManyLost(Light)),
        ("dark:a1,a4,g7 light:b2,g1,d7 dark-ban:a4-b4", Ban(Dark)),
        ("dark:a1,a4,g7 light:b2,g1,d7 ten:21", DrawCount),
        ("hands:12,12 quiet:1", DrawCount),
    ] {
        assert_eq!(read(Rules::ONE_SHOT, text), Err(reason), "{text}");
    }
    assert_eq!(read(Rules::TOURNAMENT, "dark:a1*,a4,g7 light:b2,g1,d7"), Err(SpentNotInRules));
    let mut marked = Setup::default();
    marked.spent = Junction::G7.bit();
    assert_eq!(marked.position(Rules::ONE_SHOT), Err(SpentWithoutCow(Junction::G7)));
}

#[test]
fn a_position_may_be_a_finished_one() {
    let lost = read(Rules::ONE_SHOT, "dark:a1,a4 light:b2,g1,d7").unwrap();
    assert_eq!(lost.outcome().map(|end| (end.winner, end.reason)), Some((Some(Light), EndReason::TwoCows)));
}
