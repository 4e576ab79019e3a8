//! How a level errs. It never plays at random: it searches the turns that it notices, and adds
//! a bias to each one's score.

use fastrand::Rng;
use morabaraba::{COWS_PER_SIDE, Position, RuleSet, Turn};

use crate::family;

/// Even full strength has this much noise over each side's first placements, so that openings vary.
const OPENING_NOISE: i32 = 40;
/// The tournament networks know the quickest win, and would always begin with it. No first cow loses.
const FIRST_COW_NOISE: i32 = 150;
const OPENING_PLACEMENTS: u8 = 2;

#[derive(Clone, Copy)]
pub struct Temperament {
    /// The most by which one turn is favoured over another, in hundredths of a cow.
    pub misjudgement: i32,
    /// How much better a turn must look before it passes up a shot or allows one.
    pub good_reason: i32,
    /// The percentage of turns on which it does not see that it can shoot.
    pub misses_shots: u8,
    /// The percentage of turns on which it does not see that the enemy is about to.
    pub misses_threats: u8,
    /// The percentage of turns on which it shoots a spent cow, if there is one, and spares the fresh ones.
    /// A newcomer who loses three fresh cows can no longer win by shooting.
    pub spares_fresh: u8,
}

impl Temperament {
    pub const FULL_STRENGTH: Temperament =
        Temperament { misjudgement: 0, good_reason: 5, misses_shots: 0, misses_threats: 0, spares_fresh: 0 };

    /// Those of `turns` that it considers, each with what it adds to that turn's score.
    pub fn biases(self, position: &Position, turns: &[Turn], random: &mut Rng) -> Vec<(Turn, i32)> {
        let gives_shot = |turn: Turn| can_shoot(&position.after(turn));
        let mut turns = turns.to_vec();
        if random.u8(..100) < self.misses_shots {
            // Completing a row and then declining the shot is not overlooking it.
            keep_if_any(&mut turns, &|turn| !position.shooting_junctions(turn.from()).contains(turn.to()));
        }
        let spent_targets = position.targets() & position.spent();
        if !spent_targets.is_empty() && random.u8(..100) < self.spares_fresh {
            keep_if_any(&mut turns, &|turn| turn.shot().is_none_or(|shot| spent_targets.contains(shot)));
        }
        let threats = position.closing(!position.to_move());
        let misses_threats = random.u8(..100) < self.misses_threats;
        if misses_threats {
            keep_if_any(&mut turns, &|turn| turn.shot().is_some() || !threats.contains(turn.to()));
        }

        let in_opening = position.hand(position.to_move()) > COWS_PER_SIDE - OPENING_PLACEMENTS;
        let is_first_cow = *position == Position::new(position.rules());
        let least_noise = match in_opening {
            true if is_first_cow && family(position.rules()) == RuleSet::Tournament => FIRST_COW_NOISE,
            true => OPENING_NOISE,
            false => 0,
        };
        let noise = self.misjudgement.max(least_noise);
        // Larger than any noise, so that noise never costs a shot or a block.
        let care = noise + self.good_reason;
        let mut biases = Vec::new();
        for turn in turns {
            let lapses = match turn.shot() {
                Some(_) => 0,
                None => 1 + i32::from(!misses_threats && gives_shot(turn)),
            };
            // The order decides between equal turns.
            let place = random.u32(..=biases.len() as u32) as usize;
            biases.insert(place, (turn, random.i32(0..=noise) - lapses * care));
        }
        biases
    }
}

pub fn keep_if_any(turns: &mut Vec<Turn>, keep: &dyn Fn(Turn) -> bool) {
    if turns.iter().any(|&turn| keep(turn)) {
        turns.retain(|&turn| keep(turn));
    }
}

fn can_shoot(position: &Position) -> bool {
    position.legal_turns().iter().any(|turn| turn.shot().is_some())
}
