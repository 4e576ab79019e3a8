//! Each kind of text that people have: tables, chats, positions, lists and other programs' files.

use morabaraba::{Concession, Record, RecordFault, Rules, RulesChoice, Side};

use crate::support::{data, game, game_from};

const EIGHT: &str = "b2 d6 e5 b4 f6 f4 g7xb4 c4";
const SIX: &str = "b2 d6 e5 b4 f6 f4";
const FOUR: &str = "b2 d6 e5 b4";

fn sample(name: &str) -> String {
    data(&format!("fixtures/records/samples/{name}"))
}

fn read(text: &str) -> Record {
    text.parse().unwrap_or_else(|error| panic!("{error} in {text:?}"))
}

fn turns(record: &Record) -> String {
    Vec::from_iter(record.game.turns().iter().map(ToString::to_string)).join(" ")
}

fn all(text: &str) -> Vec<String> {
    let records = Record::read_all(text, RulesChoice::default());
    records.unwrap_or_else(|error| panic!("{error} in {text:?}")).iter().map(turns).collect()
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let error = Record::read_all(text, RulesChoice::default()).expect_err(text).to_string();
    assert!(error.contains(cause), "{error} in {text:?}");
}

#[test]
fn the_samples_give_their_turns() {
    for (name, expected) in [
        ("notes-semicolon.csv", SIX),
        ("rules-row.csv", SIX),
        ("record-saved-by-excel.csv", EIGHT),
        ("notes-comma.csv", EIGHT),
        ("other-headings.csv", EIGHT),
        ("one-turn-a-row.csv", EIGHT),
        ("word-bullets.txt", EIGHT),
        ("move-labels.txt", EIGHT),
        ("chat-android.txt", EIGHT),
        ("chat-ios.txt", EIGHT),
        ("result-footer.txt", EIGHT),
        ("ring-notation.txt", "a7 d6 d7 e5 g7xd6 d2"),
    ] {
        assert_eq!(turns(&read(&sample(name))), expected, "{name}");
    }
}

#[test]
fn the_samples_give_their_rules_ends_and_notes() {
    let record = |name| read(&sample(name));
    assert!(record("notes-semicolon.csv").to_string().contains("2. e5 b4 {blocks the row}\n"));
    assert_eq!(record("rules-row.csv").stated_rules, Some(Rules::SESOTHO));
    assert_eq!(record("record-saved-by-excel.csv").stated_rules, Some(Rules::TOURNAMENT));
    assert_eq!(record("lost-on-time.txt").game.concession(), Some(Concession::TimedOut(Side::Light)));
    assert_eq!(record("result-footer.txt").game.concession(), Some(Concession::Resigned(Side::Light)));
    assert!(record("chat-ios.txt").to_string().contains("[Dark \"Player A\"]\n[Light \"Player B\"]\n"));
    assert_eq!(record("position.txt").game, game_from("one-shot", &sample("position.txt"), ""));
    let start = "dark:d7,e5 light:a7,d2 hands:10,10 turn:dark";
    assert_eq!(record("position-sanmill.txt").game, game_from("tournament", start, ""));
    let long = record("long-flying-ending.pgn").game;
    assert_eq!((long.turns().len(), long.outcome()), (22, None));
    assert_eq!(long.rules().to_string(), "tournament,ten-move-draw=no");
    for name in ["two-games.txt", "two-games-headed.txt"] {
        assert_eq!(all(&sample(name)), [FOUR, "a1 g7 d1 g1"]);
        assert_eq!(sample(name).parse::<Record>().unwrap_err().fault, RecordFault::SeveralGames);
    }
}

#[test]
fn the_faulty_samples_name_their_cause() {
    for (name, cause) in [
        ("missing-turn.csv", "line 4 (3.): light's turn of move 2 is missing"),
        ("missing-turn.txt", "line 3 (3.): light's turn of move 2 is missing"),
        ("missing-first-row.csv", "line 2 (2.): move 1 is missing"),
        ("letter-for-digit.txt", "line 2, turn 3 (dl)"),
        ("position-before-shot.pgn", "a shot pending"),
        ("numbered-junctions.pgn", "the junctions are numbered"),
        ("nine-pieces.txt", "looks like Nine Men's Morris"),
    ] {
        assert_refused(&sample(name), cause);
    }
}

#[test]
fn tables_are_read_by_their_columns() {
    for text in [
        "1;b2;d6;\n2;e5;b4;blocks the row",
        "sep=;\nClub night;;\n;;\nNo;Naledi;Sipho\n1;b2;d6\n;;\n2;e5;b4\nTotal;2;2",
        "Light,Dark,No\nd6,b2,1\nb4,e5,2",
        "Dark,Light\nb2,d6\ne5,b4",
        "No\tDark\tLight\tNotes\n1.0\tb2\td6\ta7\n2.0\te5\tb4\t\"two\nlines, and \"\"g7\"\"\"\n3\t\t\n4\t\t",
        "Move,Player,Turn,Time\n1,Naledi,b2,10:01\n1,Sipho,d6,10:02\n2,Naledi,e5,10:03\n2,Sipho,b4,10:04",
        ",No,White,Black\n0,1,b2,d6\n1,2,e5,b4",
        "| No | Dark | Light | Notes |\n|:--|---|---|---|\n| 1 | b2 | d6 | not a7 |\n| 2 | e5 | b4 | |",
        "1. b2, d6\n2. e5, b4",
        "Naledi, Sipho\nb2, d6, e5\nb4",
    ] {
        assert_eq!(all(text), [FOUR], "{text:?}");
    }
    assert_eq!(
        all("Side,From,To,Shot\nDark,,a1,\nLight,,d2,\nDark,,a4,\nLight,,d3,\nDark,,a7,d2"),
        ["a1 d2 a4 d3 a7xd2"]
    );
    assert_eq!(all("Game,Dark,Light\n1,b2,d6\n1,e5,b4\n2,a1,g7"), [FOUR, "a1 g7"]);
    assert_eq!(all("No,Dark,Light\n1,b2,d6\n2,e5,b4\nNo,Dark,Light\n1,a1,g7"), [FOUR, "a1 g7"]);
    let text =
        "Rules,tournament,flying=no\nDark,Naledi\nNo,Dark,Note,Light,Note\n1,b2,mine,d6,yours\nResult,0-1";
    let written = read(text).to_string();
    assert!(written.contains("\"tournament,flying=no\"]\n[Dark \"Naledi\"]"), "{written}");
    assert!(written.ends_with("1. b2 {mine} d6 {yours}\n0-1\n"), "{written}");
}

#[test]
fn a_row_of_rules_may_be_in_any_columns() {
    assert_eq!(read(",sesotho,Rules\nLight,Dark,No\nd6,b2,1").stated_rules, Some(Rules::SESOTHO));
}

#[test]
fn no_comment_or_title_swallows_a_turn() {
    for text in [
        "b2;d6 // fine\ne5;b4 {so so}",
        "1,b2,d6 ; nice one\n2,e5,b4 {a, b; c}\n5.",
        "#1 b2 d6\n#2 e5 b4",
        "Moves: b2 {fine}\nd6\ne5 b4",
        "Moves: b2; d6\ne5; b4",
        "1 - b2 2 - d6 3 - e5 4 - b4",
        "b2, d6\ne5, b4\n\nThanks, Sipho",
        "Zo M: b2\nAl P: d6\nZo\u{a0}M: e5\nAl P: b4",
    ] {
        assert_eq!(all(text), [FOUR], "{text:?}");
    }
}

#[test]
fn a_record_comes_back_from_a_spreadsheet() {
    let text = "\"[Morabaraba \"\"1\"\"]\",\n\"[Rules \"\"tournament\",\"flying=no\"\"]\"\n,\n1. b2 {yes, good} d6,\n2. b2,";
    assert_refused(text, "line 5, turn 3 (b2)");
    let record = read(&text.replace("2. b2", "2. e5"));
    assert_eq!(record.game, game("tournament,flying=no", "b2 d6 e5"));
    assert_eq!(record.tree().nodes()[1].notes.comment, "yes, good");
}

#[test]
fn no_row_or_turn_is_dropped_or_given_to_the_other_side() {
    for (text, cause) in [
        ("Dark,Light\nb2,d6\ne5,\nf6,f4", "light's turn of move 2 is missing"),
        ("b2,d6\n,b4\nf6,f4", "dark's turn of move 2 is missing"),
        ("No,Dark,Light\n1,b2,d6\n2,,b4", "dark's turn of move 2 is missing"),
        ("No,Dark,Light\n1,b2,d6\n2,,\n3,f6,f4", "move 2 is missing"),
        ("No,Dark,Light\n1,b2,d6\n2,oops,what", "(oops)"),
        ("No,Dark,Light\n1,b2,dl\n2,e5,gl", "(dl)"),
        ("Dark,Light\nb2,d6\nzz,yy", "line 3"),
        ("dl,gl\nb2,d6", "(dl)"),
        (
            "No,Dark,Light,Notes\n1,b2,d6,\"oops\n2,e5,b4,\n",
            "line 2 (\"): this bracket or quote is never closed",
        ),
        ("Side,Move\nDark,b2\nDark,e5", "light's turn of move 1 is missing"),
        ("1. b2\n2. e5 b4", "light's turn of move 1 is missing"),
        ("1. b2 d6\n2... b4", "dark's turn of move 2 is missing"),
        ("1. b2 d6\n2. ... b4", "dark's turn of move 2 is missing"),
        ("1. b2 d6\n2. ? b4", "(?)"),
        ("1) b2 2) d6 4) b4", "dark's turn of move 2 is missing"),
        ("2 e5 b4\n3 f6 f4", "move 1 is missing"),
        ("1. b2 d6 a1\n2. e5 b4", "does not fit"),
        ("1. b2 d6\n2. e5 b4\n2. f6 f4", "does not fit"),
        ("Dark: b2, e5, f6\nLight: d6, b4, f4", "light's turn of move 1 is missing"),
        ("а1 с3\nb2 d6", "line 1, turn 1"),
        ("b2 d6\nee bb", "(ee)"),
        ("A: b2\nB: d6\nB: b4", "line 3 (b4): dark's turn of move 2 is missing"),
        ("A: b2\nB: d6\nB: sorry, I meant d5", "line 3"),
        ("A: b2\nB: d6\nA: dl", "(dl)"),
        ("dark:a1,z9 light:b2 hands:10,11", "no such junction"),
    ] {
        assert_refused(text, cause);
    }
}

#[test]
fn chats_keep_the_turns_and_leave_the_talk() {
    let text = "3/14/26, 9:01\u{202f}PM - Zoë: Rules: sesotho\n3/14/26, 9:01 PM - Zoë: ready?\n\
        3/14/26, 9:02 PM - Zoë: B2\n3/14/26, 9:02 PM - Gran: go on\nyou two\n\
        3/14/26, 9:03 PM - +27 82 000: d6 your turn\n3/14/26, 9:04 PM - Zoë: e5 🐄\n\
        3/14/26, 9:04 PM - +27 82 000: b4!\n3/14/26, 9:05 PM - Zoë: gg";
    let written = read(text).to_string();
    assert!(written.contains("[Rules \"sesotho\"]\n[Dark \"Zoë\"]\n[Light \"+27 82 000\"]"), "{written}");
    assert!(written.ends_with("\n\n1. b2 d6 {your turn}\n2. e5 {🐄} b4!\n*\n"), "{written}");
    assert_eq!(all("[10:01] Coach: 1. b2 d6\n[10:02] Coach: 2. e5 b4"), [FOUR]);
}

#[test]
fn lists_may_have_labels_and_several_games() {
    for text in [
        "Dark: b2\nLight: d6\nDark: e5\nLight: b4",
        "1. Dark b2, Light d6\n2. Dark e5, Light b4",
        "Turn 1: b2\nTurn 2: d6\nTurn 3: e5\nTurn 4: b4",
        "1. b2 1. d6 2. e5 2. b4",
        "R1 Naledi v Sipho\nb2 d6 e5 b4",
    ] {
        assert_eq!(all(text), [FOUR], "{text:?}");
    }
    for text in [
        "Game 1: b2 d6 e5 b4\nGame 2: a1 g7",
        "1. b2 d6 2. e5 b4\n\nRematch\n1. a1 g7",
        "b2 d6 e5 b4\nResult: Dark won\na1 g7",
    ] {
        assert_eq!(all(text), [FOUR, "a1 g7"], "{text:?}");
    }
    let written =
        read("Club night\nDark: Naledi\n1. b2 d6\nResult: dark won on time\nRules: sesotho\nWell played")
            .to_string();
    assert!(
        written.contains("\"sesotho\"]\n[Dark \"Naledi\"]\n[Result \"1-0\"]\n[Termination \"timeout\"]"),
        "{written}"
    );
    assert!(written.ends_with("\n{Club night}\n1. b2 d6 {Well played}\n1-0\n"), "{written}");
}

#[test]
fn a_position_may_span_lines_or_lead_turns() {
    let start = "dark:a1,d5,f4,g1 light:b6,e3,g7 hands:0,0 turn:light";
    assert_eq!(read(&start.replace(' ', "\n")).game, game_from("one-shot", start, ""));
    for turns in ["1... b6-d6 2. a1-a4", "31... b6-d6 32. a1-a4", "1. b6-d6 a1-a4"] {
        assert_eq!(read(&format!("{start}\n{turns}")).game, game_from("one-shot", start, "b6-d6 a1-a4"));
    }
}

#[test]
fn ring_names_are_read_only_when_the_text_shows_them() {
    assert_eq!(all("A1 E3 A4"), ["a1 e3 a4"]);
    let tagged = read("[Notation \"ring\"] A1 E3 (1... R8) A4");
    assert_eq!((turns(&tagged).as_str(), read(&tagged.to_string()).tree()), ("b6 g7 f4", tagged.tree()));
    assert_refused("E1 A2 R3 b2", "turn 4 (b2)");
    assert_refused("E1 A2 R3 A2", "turn 4 (A2)");
}

#[test]
fn the_number_of_games_is_limited() {
    assert_eq!(all(&"a1 *\n".repeat(Record::MAX_GAMES)).len(), Record::MAX_GAMES);
    assert_refused(&"a1 *\n".repeat(Record::MAX_GAMES + 1), "10,000 games");
}

#[test]
fn a_pass_is_refused_in_any_form() {
    assert_refused(&sample("null-main.txt"), "line 2, turn 3 (--): the game has no passing");
    for text in [
        "b2 d6 -- f6",
        "b2 d6 e5 --",
        "-- d6",
        "1. b2 d6 2.-- f6",
        "1. b2 d6 2. e5 -- 3. f6",
        "1. b2 d6\n2. — f6",
        "1. b2 d6 2. - f6",
        "1. b2 d6 2. Z0 f6",
        "1. b2 d6 2. pass f6",
        "b2\nd6\n--\nf6",
        "b2, d6, --, f6",
        "Turn,Notes\nb2,first\n--,\nf6,third",
    ] {
        assert_refused(text, "no passing");
    }
    assert_refused("No,Dark,Light\n1,b2,d6\n2,--,f6", "dark's turn of move 2 is missing");
    for text in ["-- Club final --\nb2 d6 e5 b4\n-- \nSent from my phone", "1. - b2 d6\n2. - e5 b4"] {
        assert_eq!(all(text), [FOUR], "{text:?}");
    }
}

#[test]
fn a_side_line_with_a_pass_is_kept_as_a_comment() {
    let tree = read(&sample("null-side.txt")).tree();
    assert_eq!(
        (tree.nodes().len(), tree.nodes()[3].notes.comment.as_str()),
        (5, "(2. -- f6 {Light's plan})")
    );
    for side_line in ["(-- f6)", "(2. - f6)", "(2.-- f6)", "(2. e5 -- 3. f6)", "(2. Z0 f6)"] {
        let tree = read(&format!("1. b2 d6 2. d2 {side_line} f2")).tree();
        assert_eq!((tree.nodes().len(), tree.nodes()[3].notes.comment.as_str()), (5, side_line));
    }
}

#[test]
fn the_signs_for_who_stands_better_become_marks() {
    assert!(read(&sample("evaluation-sign.txt")).to_string().contains("2. e5 $14 b4"));
    let signs = "=10 ∞13 +=14 +/=14 ⩲14 =+15 =/+15 ⩱15 +/-16 +/−16 ±16 -/+17 ∓17 +-18 +–18 -+19 −+19 =/∞44";
    for (sign, number) in signs.split(' ').map(|both| both.split_at(both.len() - 2)) {
        for text in [
            format!("1. b2 d6 2. e5 {sign} b4"),
            format!("b2 d6 e5{sign} b4"),
            format!("1. b2 d6 2. e5\n{sign} 2... b4"),
            format!("No,Dark,Light\n1,b2,d6\n2,e5 {sign},b4"),
            format!("A: b2\nB: d6\nA: e5 {sign}\nB: b4"),
        ] {
            assert!(read(&text).to_string().contains(&format!("2. e5 ${number} b4")), "{text:?}");
        }
        let written = read(&format!("1. b2 d6!?{sign} (1... f6 {sign}) 1-0")).to_string();
        assert!(written.contains(&format!("d6!? ${number} (1... f6 ${number})")), "{written}");
    }
    assert!(!read("b2 d6\n\n= Club night =\n=====").to_string().contains('$'));
}

#[test]
fn commands_in_comments_are_kept_and_are_not_text() {
    let record = read(&sample("commands-in-comments.txt"));
    let comments = Vec::from_iter(record.tree().nodes().iter().map(|node| node.notes.comment.clone()));
    assert_eq!(comments, ["(0.00 → 3.25) Blunder. d2 was best.", "", "", ""]);
    let written = record.to_string();
    for kept in [
        "d2 was best. [%cal Rb2d2] [%eval 3.25]}",
        "b2 {[%eval 0.2] [%clk 0:05:00]}",
        "d6 {[%cal Rb2d2] [%csl Gd2] [%eval -1.1]} (1... f6 {[%cal Rb2d2]})",
    ] {
        assert!(written.contains(kept), "{written}");
    }
    assert_eq!(read(&written).tree(), record.tree());
    assert!(
        read("b2 [%eval\t1] d6 {a [%emt\n0:00:02] b}")
            .to_string()
            .contains("b2 {[%eval 1]} d6 {a b [%emt 0:00:02]}")
    );

    // What a person types stays text, and leaves the commands alone.
    let (mut record, mut tree) = (record.clone(), record.tree());
    tree.notes_mut(&["b2".parse().unwrap()]).unwrap().comment = "[%eval 9]".into();
    record.set_tree(&tree).unwrap();
    assert_eq!(read(&record.to_string()).tree(), tree);
    assert!(record.to_string().contains("[%eval 0.2]"));
}

#[test]
fn a_result_may_be_in_words() {
    use Concession::{DrawAgreed, Resigned, TimedOut};
    assert_eq!(read(&sample("worded-result.txt")).game.concession(), Some(Resigned(Side::Light)));
    for (text, expected) in [
        ("1. b2 d6 2. e5 b4 Dark resigned.", Some(Resigned(Side::Dark))),
        ("1. b2 d6 2. e5 b4 3. resigns", Some(Resigned(Side::Dark))),
        ("1. b2 d6 2. e5 Resigns 1-0", Some(Resigned(Side::Light))),
        ("b2 d6\n\nDark won on time {a pity}", Some(TimedOut(Side::Light))),
        ("b2 d6 0-1 Light wins on time", Some(TimedOut(Side::Dark))),
        ("b2 d6\nDraw agreed", Some(DrawAgreed)),
        ("b2 d6\nThe game was drawn", Some(DrawAgreed)),
        ("Dark: Naledi M\nLight: Sipho\nb2 d6\nNaledi M wins!", Some(Resigned(Side::Light))),
        ("No,Dark,Light\n1,b2,d6\n2,e5,resigns", Some(Resigned(Side::Light))),
        ("No,Dark,Light\n1,b2,d6\nLight resigns,,", Some(Resigned(Side::Light))),
        ("A: b2\nB: d6\nB: I resign", Some(Resigned(Side::Light))),
        ("A: b2\nB: d6\nA: draw\nB: Light wins\nA: e5", None),
        ("b2 d6\nLight wins a cow", None),
        ("b2 d6\nSomebody resigns", None),
        ("Dark wins\nb2 d6", None),
    ] {
        assert_eq!(read(text).game.concession(), expected, "{text:?}");
    }
    assert_refused("b2 d6 1-0\nDark resigns", "do not lead to this result");
    assert_eq!(all("b2 d6 e5 b4\nLight resigns\na1 g7"), [FOUR, "a1 g7"]);
}

#[test]
fn every_rule_set_that_fits_is_given() {
    let both = sample("fits-two-rule-sets.txt");
    assert_eq!(read(&both).fitting_rules, [Rules::ONE_SHOT, Rules::TOURNAMENT]);
    let chosen = Record::read(&both, RulesChoice::Prefer(Rules::TOURNAMENT)).unwrap();
    assert_eq!(chosen.fitting_rules, [Rules::TOURNAMENT, Rules::ONE_SHOT]);
    assert_eq!(read("d4").fitting_rules, [Rules::SESOTHO]);
    assert_eq!(read("[Variant \"Morabaraba\"] a1").fitting_rules, [Rules::TOURNAMENT]);
    assert_eq!(read("[Rules \"tournament\"] a1").fitting_rules, []);
    // The rules that a tag suggests do not fit, so the caller's come first.
    let house = "sesotho,flying=no".parse().unwrap();
    let suggested = Record::read("[Variant \"Morabaraba\"] d4", RulesChoice::Prefer(house)).unwrap();
    assert_eq!(suggested.fitting_rules, [house, Rules::SESOTHO]);
}
