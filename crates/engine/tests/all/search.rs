//! The search against plain minimax, the draw rules and its limits.

use std::cell::Cell;

use morabaraba::{Game, Position, RuleSet, Rules, Setup};
use morabaraba_engine::{Analysis, Engine, Level, Limit, Thought};

use crate::support::{play_out, turn_of};

/// Three against three under tournament rules, won in 8 turns.
const LONG_WIN: &str = "dark:c4,d7,f4 light:g4,c5,e5 hands:0,0 turn:dark";

fn game_at(rules: Rules, text: &str) -> Game {
    Game::from_position(text.parse::<Setup>().unwrap().position(rules).unwrap())
}

fn analyse(engine: &mut Engine, game: &Game, nodes: u64) -> Analysis {
    Thought::analyse(game, Limit::NONE.with_nodes(nodes), false).finish(engine, &|| 0.0)
}

/// Whether the side to move wins within `turns` of its own, by trying everything.
fn wins_within(position: &Position, turns: i32) -> bool {
    turns > 0
        && position.legal_turns().into_iter().any(|turn| {
            let after = position.after(turn);
            match after.outcome() {
                Some(outcome) => outcome.winner.is_some(),
                None => {
                    after.legal_turns().into_iter().all(|reply| wins_within(&after.after(reply), turns - 1))
                }
            }
        })
}

#[test]
fn short_wins_are_found_at_their_true_length_with_their_whole_line() {
    let (mut engine, mut wins) = (Engine::new(), 0);
    for (seed, set) in (0..18).map(|seed| (seed, RuleSet::ALL[seed as usize / 6])) {
        let played = play_out(&mut engine, set.rules(), [4, 3], seed);
        for position in played.earlier_positions().iter().rev().take(8) {
            let mut game = Game::from_position(*position);
            let analysis = analyse(&mut engine, &game, 120_000);
            let shortest = (1..=3).find(|&turns| wins_within(position, turns));
            assert_eq!(
                analysis.score.win_in().filter(|turns| (1..=3).contains(turns)),
                shortest,
                "{position}"
            );
            for &turn in &analysis.line {
                game.play(turn).unwrap();
            }
            if shortest.is_some() {
                assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(position.to_move()));
                wins += 1;
            }
        }
    }
    assert!(wins > 30, "{wins}");
}

#[test]
fn the_winner_takes_the_shortest_way_and_the_loser_the_longest() {
    let mut engine = Engine::new();
    let mut game = game_at(Rules::TOURNAMENT, LONG_WIN);
    let turns = analyse(&mut engine, &game, 1000).score.win_in().unwrap();
    assert!(turns >= 4, "{turns}");
    while game.outcome().is_none() {
        game.play(turn_of(&mut engine, &game, 10, 0)).unwrap();
    }
    assert_eq!(game.turns().len() as i32, 2 * turns - 1);
}

#[test]
fn a_win_that_comes_after_a_draw_count_is_a_draw() {
    let mut engine = Engine::new();
    // Dark opens a row and closes it again, and light can do nothing about it.
    let cows = "dark:a7,d7,g7,g4 light:c3,d3,b2 hands:0,0 turn:dark";
    for (counts, win_in) in [("quiet:97", Some(2)), ("quiet:98", None), ("ten:17", Some(2)), ("ten:18", None)]
    {
        let score =
            analyse(&mut engine, &game_at(Rules::ONE_SHOT, &format!("{cows} {counts}")), 20_000).score;
        assert_eq!(score.win_in(), win_in, "{counts}");
        assert_eq!(score.hundredths() == 0, win_in.is_none(), "{counts}");
    }
}

#[test]
fn the_losing_side_claims_a_third_repetition() {
    let mut game =
        game_at(Rules::ONE_SHOT, "dark:a7,d7,g7,g4,f4,e4,d5 light:a1,b2,d3,d1 hands:0,0 turn:dark");
    for turn in ["d5-c5", "a1-a4", "c5-d5", "a4-a1", "d5-c5", "a1-a4", "c5-d5"] {
        game.play(turn.parse().unwrap()).unwrap();
    }
    let analysis = analyse(&mut Engine::new(), &game, 20_000);
    assert_eq!((analysis.line[0].to_string().as_str(), analysis.score.hundredths()), ("a4-a1", 0));
}

#[test]
fn slices_and_other_searches_change_nothing() {
    let mut engine = Engine::new();
    let ticks = Cell::new(0.0);
    let clock = || ticks.replace(ticks.get() + 1.0);
    for game in [Game::new(Rules::SESOTHO), game_at(Rules::TOURNAMENT, LONG_WIN)] {
        let whole = analyse(&mut Engine::new(), &game, 20_000);
        let mut sliced = Thought::analyse(&game, Limit::NONE.with_nodes(20_000), false);
        let mut other = Thought::analyse(&game, Limit::NONE.with_ms(1e6).unwrap(), true);
        let mut slices = 0;
        while !sliced.advance(&mut engine, &clock, 0.0) {
            other.advance(&mut engine, &clock, 0.0);
            slices += 1;
        }
        assert!(slices > 50, "{slices}");
        assert_eq!(sliced.analysis(), Some(whole));
    }
}

#[test]
fn a_search_stops_at_the_first_look_after_its_time() {
    let ending = game_at(Rules::SESOTHO, "dark:a1,d2,g4,a7 light:b4,c5,e3,f6 hands:0,0 turn:dark");
    for game in [Game::new(Rules::ONE_SHOT), ending] {
        let ticks = Cell::new(0.0);
        let clock = || ticks.replace(ticks.get() + 1.0);
        let thought = Thought::analyse(&game, Limit::NONE.with_ms(100.0).unwrap(), false);
        assert!(thought.finish(&mut Engine::new(), &clock).depth > 1);
        assert_eq!(ticks.get(), 101.0);

        let mut late = Thought::analyse(&game, Limit::NONE.with_ms(100.0).unwrap(), false);
        late.count_from(ticks.get() - 30.0);
        late.finish(&mut Engine::new(), &clock);
        assert_eq!(ticks.get(), 172.0);
    }
}

#[test]
fn a_table_filled_under_other_rules_does_not_mislead() {
    let mut engine = Engine::new();
    let limit = Limit::NONE.with_ms(1000.0).unwrap().with_nodes(30_000);
    let mut grounded = Rules::TOURNAMENT;
    grounded.flying = false;
    let win_in = [Rules::TOURNAMENT, grounded].map(|rules| {
        Thought::analyse(&game_at(rules, LONG_WIN), limit, false).finish(&mut engine, &|| 0.0).score.win_in()
    });
    assert!(matches!(win_in, [Some(_), None]), "{win_in:?}");
}

#[test]
fn a_search_keeps_to_the_legal_turns_that_it_is_given() {
    let (mut engine, game) = (Engine::new(), Game::new(Rules::TOURNAMENT));
    let [d2, e4, illegal] = ["d2", "e4", "a1-a4"].map(|turn| turn.parse().unwrap());
    let limit = Limit::NONE.with_nodes(500);
    let scored = |turns: &[_]| {
        Thought::analyse_among(&game, turns, limit, true).finish(&mut Engine::new(), &|| 0.0).turns
    };
    assert_eq!([scored(&[d2, e4, illegal]).len(), scored(&[illegal]).len()], [2, 24]);
    for level in 1..=10 {
        let thought = Thought::choose_among(&game, &[illegal, e4], Level::new(level).unwrap(), limit, 1);
        assert_eq!(thought.unwrap().finish(&mut engine, &|| 0.0).line[0], e4);
    }
}

#[test]
fn only_exact_scores_are_called_proved() {
    let mut engine = Engine::new();
    let mut verdict = |game: &Game| {
        let analysis = analyse(&mut engine, game, 2000);
        (analysis.proved, analysis.score.win_in().is_some())
    };
    assert_eq!(verdict(&game_at(Rules::TOURNAMENT, LONG_WIN)), (true, true));
    assert_eq!(verdict(&game_at(Rules::TOURNAMENT, &format!("{LONG_WIN} ten:16"))), (true, false));
    assert_eq!(verdict(&Game::new(Rules::TOURNAMENT)), (false, false));
}
