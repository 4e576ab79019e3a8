//! What people are promised about the levels.

use std::collections::HashSet;

use morabaraba::{Game, Position, RuleSet, Rules, Side, Turn};
use morabaraba_engine::{BadRequest, Engine, Level, Limit, Thought};

use crate::support::{play_out, turn_of};

#[test]
fn a_high_level_beats_a_low_one_under_any_house_rules() {
    let mut engine = Engine::new();
    let (mut wins, mut games) = (0, 0);
    for (seed, rules) in (0..).zip(Rules::combinations().step_by(5)) {
        let (levels, strong) = if seed % 2 == 0 { ([7, 2], Side::Dark) } else { ([2, 7], Side::Light) };
        wins +=
            u32::from(play_out(&mut engine, rules, levels, seed).outcome().unwrap().winner == Some(strong));
        games += 1;
    }
    assert!(wins * 10 >= games * 9, "{wins} of {games}");
}

#[test]
fn a_seed_repeats_a_game_whatever_the_engine_did_before() {
    let mut used = Engine::new();
    for &set in RuleSet::ALL {
        let first = play_out(&mut Engine::new(), set.rules(), [6, 7], 4);
        play_out(&mut used, set.rules(), [10, 3], 9);
        assert_eq!(play_out(&mut used, set.rules(), [6, 7], 4), first);
        assert_ne!(play_out(&mut used, set.rules(), [6, 7], 5), first);
    }
}

#[test]
fn openings_vary_at_every_level() {
    let mut engine = Engine::new();
    for &set in RuleSet::ALL {
        for level in 1..=10 {
            let opening = |seed| {
                let mut game = Game::new(set.rules());
                for _ in 0..2 {
                    game.play(turn_of(&mut engine, &game, level, seed)).unwrap();
                }
                game.turns().to_vec()
            };
            let openings: HashSet<_> = (0..6).map(opening).collect();
            assert!(openings.len() >= 3, "{set:?}, level {level}: {openings:?}");
        }
    }
}

fn can_shoot(position: &Position) -> bool {
    position.legal_turns().iter().any(|turn| turn.shot().is_some())
}

/// Whether a deeper search finds the turn clearly worse than the best.
fn is_mistake(engine: &mut Engine, position: &Position, turn: Turn) -> bool {
    let thought = Thought::analyse(&Game::from_position(*position), Limit::NONE.with_nodes(5000), true);
    let analysis = thought.finish(engine, &|| 0.0);
    let played = analysis.turns.iter().find(|scored| scored.turn == turn).unwrap();
    played.score.hundredths() + 50 < analysis.score.hundredths()
}

/// In its own games: the shots that a level had and those it wrongly passed over, then the shots that it
/// could prevent and those it wrongly allowed.
fn lapses(level: u8) -> [u32; 4] {
    let (mut engine, mut counts) = (Engine::new(), [0; 4]);
    for (seed, set) in (0..30).zip(RuleSet::ALL.iter().cycle()) {
        let game = play_out(&mut engine, set.rules(), [level; 2], seed);
        for (position, &turn) in game.earlier_positions().iter().zip(game.turns()) {
            let is_safe = |turn| !can_shoot(&position.after(turn));
            if can_shoot(position) {
                counts[0] += 1;
                counts[1] += u32::from(turn.shot().is_none() && is_mistake(&mut engine, position, turn));
            } else if (1..=3)
                .contains(&position.legal_turns().into_iter().filter(|&turn| is_safe(turn)).count())
                && !position.legal_turns().into_iter().all(is_safe)
            {
                counts[2] += 1;
                counts[3] += u32::from(!is_safe(turn) && is_mistake(&mut engine, position, turn));
            }
        }
    }
    counts
}

#[test]
fn only_the_first_two_levels_overlook_shots_and_threats() {
    let [shots, missed, threats, ignored] = lapses(1);
    assert!(missed * 5 > shots && ignored * 5 > threats, "{:?}", lapses(1));
    for level in 3..=5 {
        // The few that remain had a reason, though the deeper search does not share it.
        let [shots, missed, threats, ignored] = lapses(level);
        assert!(missed * 50 < shots && ignored * 50 < threats, "level {level}: {:?}", lapses(level));
    }
}

#[test]
fn from_level_three_a_plain_shot_is_taken_and_a_plain_threat_is_blocked() {
    let mut engine = Engine::new();
    for &set in RuleSet::ALL {
        let mut game = Game::new(set.rules());
        for turn in ["a1", "d2", "a4"] {
            game.play(turn.parse().unwrap()).unwrap();
        }
        let mut careless = game.clone();
        careless.play("f6".parse().unwrap()).unwrap();
        for (level, seed) in (3..=7).flat_map(|level| (0..8).map(move |seed| (level, seed))) {
            assert_eq!(turn_of(&mut engine, &game, level, seed).to_string(), "a7", "level {level}");
            assert!(turn_of(&mut engine, &careless, level, seed).shot().is_some(), "level {level}");
        }
    }
}

#[test]
fn bad_requests_are_refused() {
    assert_eq!(Level::new(0), Err(BadRequest::Level));
    assert_eq!(Level::new(11), Err(BadRequest::Level));
    for ms in [-1.0, f64::NAN, f64::INFINITY] {
        assert_eq!(Limit::NONE.with_ms(ms), Err(BadRequest::Time));
    }
    let mut game = Game::new(Rules::ONE_SHOT);
    game.agree_draw().unwrap();
    assert_eq!(Thought::choose(&game, Level::TOP, Limit::NONE, 0).err(), Some(BadRequest::GameOver));
}
