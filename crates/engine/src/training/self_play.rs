//! Games of the engine against itself, and what each of their positions teaches.

use fastrand::Rng;
use morabaraba::{Board, Game, RuleSet, Rules, Switch};

use super::learner::{Lesson, share_of};
use crate::evaluation::shape::POINTS_PER_LOGIT;
use crate::{Engine, Limit, Thought};

/// How much of a position's lesson comes from later in the game, not from its own search.
const HINDSIGHT: f32 = 0.7;
/// A result counts for a little less with each turn of delay, which teaches the engine to get on.
const PATIENCE: f32 = 0.996;
const HOUSE_RULES_PERCENT: u8 = 12;
const MOST_RANDOM_OPENING_TURNS: u8 = 7;
const RANDOM_TURN_PERCENT: u8 = 3;
/// The other games stop once they are decided or going nowhere.
const PLAYED_OUT_PERCENT: u8 = 25;
const DECIDED: i32 = 350;
const GOING_NOWHERE: u8 = 24;

/// The rule set, or now and then house rules that its networks must serve too.
fn some_rules(family: RuleSet, random: &mut Rng) -> Rules {
    let mut rules = family.rules();
    if random.u8(..100) < HOUSE_RULES_PERCENT {
        for &switch in Switch::ALL.iter().filter(|&&switch| switch != Switch::OneShotPerCow) {
            rules.set(switch, rules.get(switch) ^ (random.u8(..3) == 0));
        }
        if rules.one_shot_per_cow && random.bool() {
            rules.board = Board::Sesotho;
        }
    }
    rules
}

pub fn play(engine: &mut Engine, family: RuleSet, nodes: u64, random: &mut Rng) -> Vec<Lesson> {
    let mut game = Game::new(some_rules(family, random));
    let opening = usize::from(random.u8(1..=MOST_RANDOM_OPENING_TURNS));
    let played_out = random.u8(..100) < PLAYED_OUT_PERCENT;
    // A time limit that never comes, so that the searches share a table.
    let limit = Limit { ms: Some(Limit::LONGEST_MS), nodes: Some(nodes), depth: None };
    let (mut lessons, mut followed) = (Vec::new(), Vec::new());
    let mut decided_turns = 0;
    while let Ok(&position) = game.in_play() {
        let turns = position.legal_turns();
        let mut turn = turns[usize::from(random.u8(..turns.len() as u8))];
        // Only the opening's last position is worth a search: the others come up all the time.
        if game.turns().len() + 1 >= opening {
            let analysis = Thought::analyse(&game, limit, false).finish(engine, &|| 0.0);
            let score = analysis.score.0;
            if game.turns().len() >= opening && random.u8(..100) >= RANDOM_TURN_PERCENT {
                turn = analysis.line[0];
            }
            lessons.push(Lesson { position, share: share_of(score as f32 / POINTS_PER_LOGIT as f32) });
            followed.push(turn == analysis.line[0]);
            decided_turns = if score.abs() >= DECIDED { decided_turns + 1 } else { 0 };
            if !played_out && (decided_turns >= 3 || position.quiet_turns() >= GOING_NOWHERE) {
                break;
            }
        }
        if game.play(turn).is_err() {
            break;
        }
    }

    // The share that the next position gives the side that moves into it.
    let mut later = game.outcome().map(|outcome| if outcome.winner.is_some() { 1.0 } else { 0.5 });
    for (lesson, followed) in lessons.iter_mut().zip(followed).rev() {
        let mixed = later
            .filter(|_| followed)
            .map_or(lesson.share, |later| lesson.share + HINDSIGHT * (later - lesson.share));
        lesson.share = 0.5 + PATIENCE * (mixed - 0.5);
        later = Some(1.0 - lesson.share);
    }
    lessons
}
