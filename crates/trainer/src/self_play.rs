//! Games of the engine against itself.

use fastrand::Rng;
use morabaraba::{Board, Game, RuleSet, Rules, Switch};

use crate::played_game::{PlayedGame, PlayedTurn};
use morabaraba_engine::{Engine, Limit, Thought};

const MOST_RANDOM_OPENING_TURNS: u8 = 7;
const RANDOM_TURN_PERCENT: u8 = 3;
/// The other games stop once they are decided or going nowhere.
const PLAYED_OUT_PERCENT: u8 = 12;
const DECIDED: i32 = 350;
const GOING_NOWHERE: u8 = 16;

/// The rule set, or house rules that its networks must serve too.
pub fn some_rules(family: RuleSet, house_percent: u8, random: &mut Rng) -> Rules {
    let mut rules = family.rules();
    if random.u8(..100) < house_percent {
        for &switch in Switch::ALL.iter().filter(|&&switch| switch != Switch::OneShotPerCow) {
            rules.set(switch, rules.get(switch) ^ (random.u8(..3) == 0));
        }
        if rules.one_shot_per_cow && random.bool() {
            rules.board = Board::Sesotho;
        }
    }
    rules
}

pub fn play(engine: &mut Engine, rules: Rules, nodes: u64, random: &mut Rng) -> PlayedGame {
    let mut game = Game::new(rules);
    let opening = usize::from(random.u8(1..=MOST_RANDOM_OPENING_TURNS));
    let played_out = random.u8(..100) < PLAYED_OUT_PERCENT;
    // A time limit that never comes, so that the searches share a table.
    let limit = Limit::NONE.with_nodes(nodes).with_ms(Limit::LONGEST_MS).expect("the longest limit is one");
    let mut played = PlayedGame { rules: game.rules(), turns: Vec::new() };
    let mut decided_turns = 0;
    while let Ok(&position) = game.in_play() {
        let turns = position.legal_turns();
        let mut next = PlayedTurn {
            turn: turns[usize::from(random.u8(..turns.len() as u8))],
            score: None,
            random: true,
        };
        // Only the opening's last position is worth a search: the others come up all the time.
        if game.turns().len() + 1 >= opening {
            let analysis = Thought::analyse(&game, limit, false).finish(engine, &|| 0.0);
            if game.turns().len() >= opening && random.u8(..100) >= RANDOM_TURN_PERCENT {
                next.turn = analysis.line[0];
            }
            let score = analysis.score.hundredths();
            (next.score, next.random) = (Some(score), next.turn != analysis.line[0]);
            decided_turns = if score.abs() >= DECIDED { decided_turns + 1 } else { 0 };
        }
        played.turns.push(next);
        let stale = decided_turns >= 3 || position.quiet_turns() >= GOING_NOWHERE;
        if (stale && !played_out) || game.play(next.turn).is_err() {
            break;
        }
    }
    played
}
