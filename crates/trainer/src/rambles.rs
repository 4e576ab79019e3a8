//! Quick games without a search, which wander as the lines of a search do.

use fastrand::Rng;
use morabaraba::{Position, Rules};

use morabaraba_engine::evaluation::Evaluator;

/// Above any estimate.
const WIN: i32 = 30_000;
const MOST_RANDOM_OPENING_TURNS: u8 = 6;
/// Each side of a game draws how much it may misjudge a turn, up to this.
const MOST_NOISE: i32 = 130;
/// The other games stop once they are decided or going nowhere.
const PLAYED_OUT_PERCENT: u8 = 8;
const DECIDED: i32 = 200;
const GOING_NOWHERE: u8 = 10;

/// The positions in play of one game after its random opening, each with a random step aside.
pub fn ramble(evaluator: &mut Evaluator, rules: Rules, random: &mut Rng) -> Vec<Position> {
    let mut position = Position::new(rules);
    for _ in 0..random.u8(2..=MOST_RANDOM_OPENING_TURNS) {
        let turns = position.legal_turns();
        position = position.after(turns[usize::from(random.u8(..turns.len() as u8))]);
    }
    let played_out = random.u8(..100) < PLAYED_OUT_PERCENT;
    let noises = [(); 2].map(|()| random.i32(0..MOST_NOISE));
    let (mut positions, mut decided_turns) = (Vec::new(), 0);
    while position.outcome().is_none() {
        positions.push(position);
        let stale = if played_out { 3 * GOING_NOWHERE } else { GOING_NOWHERE };
        if position.quiet_turns() >= stale || (decided_turns >= 2 && !played_out) {
            break;
        }
        let noise = noises[position.to_move() as usize];
        let (mut next, mut best, mut highest) = (position, 0, i32::MIN);
        let turns = position.legal_turns();
        let aside = position.after(turns[usize::from(random.u8(..turns.len() as u8))]);
        for &turn in turns.iter() {
            let after = position.after(turn);
            let score = match after.outcome() {
                Some(outcome) => outcome.winner.map_or(0, |_| WIN),
                None => -evaluator.evaluate(&after, 0),
            };
            let judged = score + random.i32(0..=noise);
            if judged > highest {
                (next, best, highest) = (after, score, judged);
            }
        }
        decided_turns = if best.abs() >= DECIDED { decided_turns + 1 } else { 0 };
        positions.extend(Some(aside).filter(|aside| *aside != next && aside.outcome().is_none()));
        position = next;
    }
    positions
}
