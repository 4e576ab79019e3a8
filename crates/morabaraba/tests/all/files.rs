//! Files of many games, some of them damaged.

use fastrand::Rng;
use morabaraba::{Game, Record, RecordError, RecordFault, Rules, RulesChoice};

use crate::support::{data, random_game, random_games};

type Reading = Result<Record, RecordError>;

fn read_each(text: &str) -> Vec<Reading> {
    Record::read_each(text, RulesChoice::default()).map_or_else(|error| vec![Err(error)], Vec::from_iter)
}

fn turns_of(game: &Game) -> Vec<String> {
    game.turns().iter().map(ToString::to_string).collect()
}

/// What people and programs put in a turn's place or after it.
const DAMAGE: [&str; 12] =
    ["", "--", "dl", "a2", "a1 a1", "{oops", "(oops", "(a1 {oops", "what now", "77.", "+=", "{fine}"];

fn some_game(style: u8, rng: &mut Rng) -> String {
    let rules = Rules::combinations().nth(rng.usize(..1024)).unwrap();
    let mut turns = turns_of(&random_game(rules, rng));
    turns.truncate(rng.usize(4..50));
    if rng.bool() {
        let latest = if rng.bool() { 2 } else { turns.len() };
        turns[rng.usize(..latest)] = rng.choice(DAMAGE).unwrap().into();
    }
    let gap = rng.choice([" ", "\n"]).unwrap();
    let moves = (1..).zip(turns.chunks(2)).map(|(number, pair)| format!("{number}. {}", pair.join(" ")));
    let moves = Vec::from_iter(moves).join(gap);
    let result = rng.choice(["*", "1-0", "0-1", "1/2-1/2"]).unwrap();
    let rules =
        rng.choice([format!("[Rules \"{rules}\"]\n"), "[Rules \"chess\"]\n".into(), String::new()]).unwrap();
    match style {
        0 => format!("[Event \"Club, night\"]\n{rules}\n{moves}{gap}{result}\n"),
        1 => format!("Game 7\n{moves}\n"),
        _ => format!("{moves}{gap}{result}\n"),
    }
}

#[test]
fn a_game_reads_the_same_alone_and_anywhere_in_a_file() {
    let mut rng = Rng::with_seed(21);
    let essence = |reading: Reading| reading.map(|record| (record.game, record.fitting_rules)).ok();
    let (mut opened, mut refused) = (0, 0);
    for _ in 0..300 {
        let style = rng.u8(..3);
        let games = Vec::from_iter((0..4).map(|_| some_game(style, &mut rng)));
        let alone = Vec::from_iter(games.iter().map(|game| essence(game.parse())));
        let file = games.join("\n");
        let together = Vec::from_iter(read_each(&file).into_iter().map(essence));
        let opens = |games: &[Option<_>]| Vec::from_iter(games.iter().map(Option::is_some));
        assert!(together == alone, "{:?} and alone {:?} in\n{file}", opens(&together), opens(&alone));
        opened += alone.iter().flatten().count();
        refused += alone.iter().filter(|game| game.is_none()).count();
    }
    assert!(opened > 300 && refused > 300, "{opened} opened, and {refused} were refused");
}

#[test]
fn the_search_for_rules_misses_none_and_gets_as_far_as_any() {
    let mut rng = Rng::with_seed(22);
    for game in random_games(23).step_by(17) {
        let mut turns = turns_of(&game);
        // One more turn, which is mostly illegal under the game's own rules.
        turns.push(turns[turns.len() - rng.usize(2..6)].clone());
        let reach = |rules| {
            let mut game = Game::new(rules);
            turns.iter().position(|turn| game.play(turn.parse().unwrap()).is_err()).unwrap_or(turns.len())
        };
        let found =
            turns.join(" ").parse::<Record>().map_or_else(|error| error.turn.unwrap() - 1, |_| turns.len());
        assert_eq!(Some(found), Rules::combinations().map(reach).max(), "{}", turns.join(" "));
    }
}

#[test]
fn house_rules_are_found_for_the_last_of_many_games() {
    let rules =
        "tournament,optional-shot=yes,one-shot-per-cow=yes,move-back-ban=no,board=sesotho".parse().unwrap();
    let mut rng = Rng::with_seed(24);
    let mut lists = (0..).map(|_| turns_of(&random_game(rules, &mut rng)).join(" "));
    let house = lists.find(|list| list.parse::<Record>().unwrap().game.rules().rule_set().is_none()).unwrap();
    let games = read_each(&(format!("{house} d4 d4 *\n").repeat(200) + &house));
    assert!(games.len() == 201 && games[..200].iter().all(Result::is_err));
    assert_eq!(games[200], house.parse());
}

#[test]
fn one_bad_game_costs_no_other() {
    let good = data("fixtures/records/version-1-notes.txt");
    for (bad, fault) in [
        ("[Event \"x\"]\n1. a1 -- 2. d2 *\n", RecordFault::Pass),
        ("[Event \"x\"]\n1. a1 {oops\n2. d2 *\n", RecordFault::UnclosedComment),
        ("[Event \"Forfeit\"]\n[Result \"1-0\"]\n1-0\n", RecordFault::NoTurns),
        ("[Morabaraba \"2\"]\n1. a1 *\n", RecordFault::NewerVersion),
        (&format!("[Event \"x\"]\n{} *\n", "a1 ".repeat(Record::MAX_TURNS + 1)), RecordFault::TooLarge),
        (&format!("[Event \"x\"]\na1 {}{} *\n", "(".repeat(101), ")".repeat(101)), RecordFault::TooDeep),
    ] {
        for place in 0..3 {
            let file: String = (0..3).map(|index| if index == place { bad } else { &good }).collect();
            let expected =
                (0..3).map(|index| if index == place { Err(fault) } else { Ok(good.parse().unwrap()) });
            let found = read_each(&file).into_iter().map(|game| game.map_err(|error| error.fault));
            assert!(found.eq(expected), "{fault:?} in game {place}");
        }
    }
    for file in ["Game,Dark,Light\n1,b2,d6\n2,dl,g7\n2,a1,a4\n3,a1,g7", "a1 d2 1-0 a4 zz d3 0-1 g7 g4 1-0"] {
        assert_eq!(
            Vec::from_iter(read_each(file).iter().map(Result::is_ok)),
            [true, false, true],
            "{file:?}"
        );
    }
}

#[test]
fn a_comment_may_quote_a_record() {
    let mut record: Record = "[Rules \"sesotho\"] 1. d4".parse().unwrap();
    let mut tree = record.tree();
    tree.notes_mut(&[]).unwrap().comment = data("fixtures/records/version-1-notes.txt").repeat(2);
    record.set_tree(&tree).unwrap();
    assert_eq!(read_each(&record.to_string().repeat(2)), [Ok(record.clone()), Ok(record)]);
}
