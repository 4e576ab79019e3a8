use morabaraba::IllegalTurn::{self, *};
use morabaraba::{ImpossibleSetup, Junction, Record, RecordError, RecordFault, Rules, Side};

use crate::support::data;

fn error(text: &str) -> RecordError {
    text.parse::<Record>().expect_err(text)
}

#[test]
fn a_bad_turn_is_named_with_its_line_and_reason() {
    let cases: &[(&str, usize, usize, &str, IllegalTurn)] = &[
        ("Title\r\n\r\n1. a1 d2\r\n2. a4 D2", 4, 4, "d2", Occupied(Junction::D2)),
        ("[Rules \"tournament\"]\n{a\nb} a1 d2 a4 d3\ra7", 4, 5, "a7", MustShoot),
        ("a1 d2 a2", 1, 3, "a2", NoSuchJunction),
        ("a1 banana d2", 1, 2, "banana", Unreadable),
        ("a1\nbanana", 2, 2, "banana", Unreadable),
        ("a1 d2\n2. what now", 2, 3, "what", Unreadable),
        ("a1\nand then came\nd2", 2, 2, "and", Unreadable),
        ("xa1 d2", 1, 1, "xa1", Unreadable),
        ("a1 d2 a4 d3 a7xd2 xd3", 1, 6, "xd3", Unreadable),
    ];
    for &(text, line, turn, quoted, reason) in cases {
        let error = error(text);
        let found = (error.line, error.turn, error.text.as_str(), error.fault);
        assert_eq!(found, (Some(line), Some(turn), quoted, RecordFault::IllegalTurn(reason)), "{text:?}");
    }
    let message = "line 1, turn 2 (a1): a cow already stands on a1 (rules: one-shot)";
    assert_eq!(error("a1 a1").to_string(), message);
}

#[test]
fn a_mistyped_turn_is_never_skipped_as_a_title_or_comment() {
    for text in [
        "dd2 d3\na1 a4",
        "z9\na1\na4",
        "1. oops\n2. a1",
        "d22\na1",
        "Dark plays d2\nd6 a1 g7",
        "Naledi v Sipho d2 d6\n\na1 g7",
        "a1;zz;a4;b2",
        "a1 d2\nq4 d3",
        "a1 d2\n2d d3",
        "a1 d2 44 d3",
        "1. a1 d2\n2. 4 d3",
    ] {
        assert!(
            matches!(error(text).fault, RecordFault::IllegalTurn(Unreadable | NoSuchJunction)),
            "{text:?}"
        );
    }
}

#[test]
fn without_stated_rules_the_error_is_from_those_that_get_furthest() {
    let error = error("d5 a1 d3 b4 d4xa1 d5");
    assert_eq!((error.turn, error.rules), (Some(6), Some(Rules::SESOTHO)));
}

#[test]
fn other_faults_are_named_with_their_line() {
    let too_many = RecordFault::BadStart(ImpossibleSetup::TooManyCows(Side::Dark));
    for (text, line, fault) in [
        ("", None, RecordFault::NoTurns),
        ("Dear Sipho,\nhow are you?", None, RecordFault::NoTurns),
        ("PK\u{3}\u{4}\0\0", None, RecordFault::NotText),
        ("\n[Morabaraba \"2\"]\nnew things", Some(2), RecordFault::NewerVersion),
        ("[Rules \"chess\"] a1", Some(1), RecordFault::UnknownRules),
        ("[Variant \"Nine Men's Morris\"] a1", Some(1), RecordFault::UnknownRules),
        ("\n[Start \"dark:a1 hands:12,12\"]", Some(2), too_many),
        ("[FEN \"dummy\"]", Some(1), RecordFault::BadStart(ImpossibleSetup::Unreadable)),
        ("a1\n{ d2\na4", Some(2), RecordFault::UnclosedComment),
        ("a1 ((d2) a4", Some(1), RecordFault::UnclosedComment),
        ("a1 d2 1-0\n\na4 d3 0-1", Some(3), RecordFault::SeveralGames),
        ("a1 d2\n[Event \"Second\"]\na4", Some(2), RecordFault::SeveralGames),
        ("1. d2 d6\n3. b4 f4", Some(2), RecordFault::MissingTurns),
        ("d2 d6 a1 g7\n4) b4 f4", Some(2), RecordFault::MissingTurns),
        ("Title\n2. a1 g7\n3. b4 f4", Some(2), RecordFault::MissingTurns),
        ("[Result \"1-0\"]\na1 0-1", Some(2), RecordFault::WrongResult),
    ] {
        let error = error(text);
        assert_eq!((error.line, error.fault), (line, fault), "{text:?}");
    }
}

#[test]
fn a_record_that_lost_its_last_turns_is_not_taken_for_a_resignation() {
    let text = data("fixtures/records/version-1.txt");
    assert_eq!(error(&text[..text.find("15.").unwrap()]).fault, RecordFault::WrongResult);
    assert_eq!(error(&text.replace("1-0", "0-1")).fault, RecordFault::WrongResult);
    assert_eq!(error(&(data("fixtures/records/plain-list.txt") + "0-1")).fault, RecordFault::WrongResult);
}

#[test]
fn limits_hold_exactly() {
    let padded = |bytes| format!("a1{}", " ".repeat(bytes - 2));
    assert!(Record::decode(padded(Record::MAX_BYTES).as_bytes()).unwrap().parse::<Record>().is_ok());
    assert_eq!(error(&padded(Record::MAX_BYTES + 1)).fault, RecordFault::TooLarge);
    assert_eq!(Record::decode(&vec![b' '; Record::MAX_BYTES + 1]).unwrap_err().fault, RecordFault::TooLarge);
    assert_eq!(error(&"a1 ".repeat(Record::MAX_TURNS)).turn, Some(2));
    assert_eq!(error(&"a1 ".repeat(Record::MAX_TURNS + 1)).fault, RecordFault::TooLarge);
    assert_eq!(error(&format!("a1 {}", "z".repeat(5000))).text.len(), 40);
}
