use morabaraba::{Concession, Game, Record, Rules, RulesChoice, Side};

use crate::support::{data, game, game_from, random_excerpts, random_games};

/// Three placements each, and a shot.
const TURNS: &str = "a1 d2 a4 d3 a7xd2 g7";

fn read(text: &str) -> Game {
    text.parse::<Record>().unwrap_or_else(|error| panic!("{error} in {text:?}")).game
}

#[test]
fn every_game_survives_as_a_record() {
    for game in random_games(8).chain(random_excerpts(9)) {
        let mut record = Record::new(game);
        record.tags.push(("Dark".into(), "“Naledi” \"[M]\" \\ {Ž}; 1-0".into()));
        assert_eq!(record.to_string().parse(), Ok(record));
    }
}

#[test]
fn version_1_is_read_and_written_unchanged() {
    let text = data("fixtures/records/version-1.txt");
    let record: Record = text.parse().unwrap();
    assert_eq!((record.game.rules(), record.game.turns().len()), (Rules::TOURNAMENT, 37));
    assert_eq!(record.tags[1], ("Dark".into(), "Naledi \"Ace\" M.".into()));
    assert_eq!(record.to_string(), text.replace("\r\n", "\n"));

    let start = "dark:a1,a4*,d7,g7 light:b2,d2,f4,g1 turn:light";
    let mut resigned = game_from("one-shot,flying=yes", start, "f4-f2xg7 d7-a7xg1");
    resigned.resign(Side::Light).unwrap();
    assert_eq!(read(&data("fixtures/records/version-1-start.txt")), resigned);
}

#[test]
fn sanmill_exports_are_read_under_tournament_rules() {
    let whole = read(&data("fixtures/records/version-1.txt"));
    assert_eq!(read(&data("fixtures/records/sanmill.pgn")), whole);
    let start = "dark:d5,g7,g1 light:d6,d2 hands:9,10 turn:light";
    assert_eq!(
        read(&data("fixtures/records/sanmill-setup.pgn")),
        game_from("tournament", start, "a1 g4xa1 b2")
    );
    assert_eq!(read(&format!("[Variant \"Twelve Men's Morris\"] {TURNS}")), game("tournament", TURNS));
}

#[test]
fn turns_are_found_in_what_people_really_have() {
    for text in [
        "A1 D2 A4 D3 A7XD2 G7",
        "\u{feff}1. a1 d2\r\n2. a4 d3\r\n3. a7xd2 g7\r\n\u{1a}",
        "1.a1 d2\r2.a4 d3\r3.a7×d2 g7 *",
        "1) a1 2) d2 3) a4 4) d3 5) a7xd2 6) g7",
        "1 a1 d2\n2\ta4\td3\n3: a7xd2 3... g7",
        "1 - a1 d2\n2 - a4 d3\n3 - a7xd2 g7",
        "a1,d2, a4 ,d3,a7xd2,g7.",
        "a1;d2;a4;d3;a7xd2;g7",
        "a1 ; d2 ; a4 ; d3 ; a7xd2 ; g7",
        "a1 d2 a4 d3 a7 xd2 g7",
        "a1 d2 a4 d3 a7 x d2 g7",
        "a1 d2 a4 d3 a7 (xd2) g7",
        "a1 d2 a4 d3 a7xd2 (xd3) g7",
        "a1\nd2\na4\nd3\na7\nxd2\ng7",
        "a1 d2 a4 d3 a7! {at last}xd2?! $4 g7",
        "a1 {not b2,\nnor (g1} d2 (or b4 (or c3 {:-)})) a4 ; threatens a row on a7\nd3 # oops\n% a7\na7xd2 g7 // c3",
        "Naledi v Sipho (Friday\n\n25/12/2026\n2026 club final, table 3\n=====\na1 d2 a4 d3 a7xd2 g7",
        "Why a1 is a good start\n1. a1 d2 2. a4 d3 3. a7xd2 g7\nSent from my phone",
        "Naledi v Sipho, club final 1. a1 d2\n2. a4 d3\n3. a7xd2 g7",
        "Naledi 1.a1 d2 2.a4 d3 3.a7xd2 g7",
        "On 1. a1 and its answers\na1 d2 a4 d3 a7xd2 g7",
        "How to open with a1\n1. a1 d2 a4 d3\n3. a7xd2 g7",
        "7. How to open with a1\n[Event \"Club\"]\na1 d2 a4 d3 a7xd2 g7",
        "Game 1: a1 d2 a4 d3 a7xd2 g7",
        "Moves: a1 d2 a4\nd3 a7xd2 g7",
        "No,Dark,Light\n\"1\",\"a1\",\"d2\"\n2,a4,d3\n,,\n3,a7xd2,g7",
        "No;Dark;Light\n1;a1;d2\n2;a4;d3\n3;a7xd2;g7",
        "| # | Dark | Light |\n|---|---|---|\n| 1 | a1 | d2 |\n| 2 | a4 | d3 |\n| 3 | a7xd2 | g7 |",
        "* a1 d2\n* a4 d3\n• a7xd2\n- g7",
        "```\n[\"a1\", \"d2\", \"a4\", \"d3\", \"a7xd2\", \"g7\"]\n```",
        "[Event “Club night”] [Date \"????.??.??\"][Result \"*\"] a1 d2 a4 d3 a7xd2 g7 *",
        "[25/12/2026, 18:04] Naledi: a1 d2 a4 d3 a7xd2 g7",
    ] {
        assert_eq!(read(text), game("one-shot", TURNS), "{text:?}");
    }
}

#[test]
fn slides_are_read_with_any_dash_and_spaces() {
    let start = "dark:a1,a4,d7,g1 light:b2,d2,f4,g4";
    for turns in ["d7–a7×b2 d2—d3", "d7 - a7 x b2, d2 – d3", "d7->a7 xb2 d2d3"] {
        let text = format!("[Start \"{start}\"]\n{turns}");
        assert_eq!(read(&text), game_from("one-shot", start, "d7-a7xb2 d2-d3"), "{turns}");
    }
}

#[test]
fn rules_may_be_stated_loosely() {
    for heading in [
        "[rules \"Sesotho\"]",
        "[Rules sesotho]",
        "[Rules “sesotho”]",
        "[Rules: sesotho]",
        "Rules: Sesotho",
        "[Rules \"sesotho”]",
        "[Rules 'sesotho']",
    ] {
        let record: Record = format!("{heading}\n{TURNS}").parse().unwrap();
        assert_eq!(record.stated_rules, Some(Rules::SESOTHO), "{heading}");
    }
}

#[test]
fn files_are_read_in_every_encoding_that_notepad_saves() {
    let text = "[Dark \"Zoë – €\"]\r\n1. a1 d2 2. a4 d3 3. a7×d2 g7";
    let utf16 =
        |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{text}");
    for bytes in [
        text.as_bytes(),
        marked.as_bytes(),
        &utf16(&marked, u16::to_le_bytes),
        &utf16(&marked, u16::to_be_bytes),
        &utf16(text, u16::to_le_bytes),
        &utf16(text, u16::to_be_bytes),
        b"[Dark \"Zo\xeb \x96 \x80\"]\r\n1. a1 d2 2. a4 d3 3. a7\xd7d2 g7",
    ] {
        let record: Record = Record::decode(bytes).unwrap().parse().unwrap();
        assert_eq!((&record.game, record.tags[0].1.as_str()), (&game("one-shot", TURNS), "Zoë – €"));
    }
}

#[test]
fn a_result_after_an_unfinished_game_is_a_concession() {
    for (result, concession) in [
        ("1-0", Concession::Resigned(Side::Light)),
        ("0–1", Concession::Resigned(Side::Dark)),
        ("1/2-1/2", Concession::DrawAgreed),
        ("½–½ agreed", Concession::DrawAgreed),
        ("\n[Result \"1-0\"]", Concession::Resigned(Side::Light)),
    ] {
        assert_eq!(read(&format!("{TURNS} {result}")).concession(), Some(concession), "{result}");
    }
}

#[test]
fn unstated_rules_are_the_first_under_which_the_game_is_legal() {
    for (turns, rules) in [
        (TURNS, "one-shot"),
        ("d5 g7 b4 g1 c4 g4xd5 a4xg1", "tournament"),
        ("d5 a1 d3 b4 d4xa1", "sesotho"),
        ("d5 a1 d3 b4 d4", "one-shot,board=sesotho"),
    ] {
        assert_eq!(read(turns), game(rules, turns));
    }
    let preferred = Record::read(TURNS, RulesChoice::Prefer(Rules::SESOTHO)).unwrap();
    assert_eq!((preferred.game.rules(), preferred.stated_rules), (Rules::SESOTHO, None));
}

#[test]
fn the_result_decides_between_rules() {
    let full_board = "g4 d5 b6 b4 a1 g1 e4 f4 c3 b2 d6 f6 f2 c5 e5 e3 g7 a4 c4 d7 d3 a7 d2 d1";
    assert_eq!(read(&format!("{full_board} 0-1")).rules(), Rules::ONE_SHOT);
    assert_eq!(read(&format!("{full_board} 1/2-1/2")).rules(), Rules::TOURNAMENT);
}

#[test]
fn rules_are_found_for_a_bare_list_under_any_house_rules() {
    for game in random_games(10).step_by(7) {
        let list: Vec<String> = game.turns().iter().map(ToString::to_string).collect();
        assert_eq!(read(&list.join(" ")).turns(), game.turns());
    }
}

#[test]
fn required_rules_override_stated_ones() {
    let text = format!("[Rules \"sesotho\"] {TURNS}");
    let record = Record::read(&text, RulesChoice::Require(Rules::TOURNAMENT)).unwrap();
    assert_eq!((record.game.rules(), record.stated_rules), (Rules::TOURNAMENT, Some(Rules::SESOTHO)));
}

#[test]
fn a_file_may_hold_many_games() {
    let mut games: Vec<Game> = random_excerpts(11).take(30).collect();
    games.insert(3, Game::new(Rules::SESOTHO));
    let text: String = games.iter().map(|game| Record::new(game.clone()).to_string()).collect();
    let records = Record::read_all(&text, RulesChoice::default()).unwrap();
    assert_eq!(Vec::from_iter(records.into_iter().map(|record| record.game)), games);
}
