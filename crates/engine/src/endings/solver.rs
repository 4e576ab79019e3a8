//! Solves three flying cows against three or four, with no draw count, by sweeping over all
//! positions until no value changes.

use morabaraba::{Bitboard, Board};

use super::sets::{self, Classes, rank};

/// For the side to move: `WON` less the turns to a win, the negative of that for a loss, or zero.
pub type Value = i8;
pub const WON: Value = 100;
/// Less than any value: there is no such turn.
const NO_TURN: Value = -WON - 1;

/// The value of moving to a position that has `value` for the enemy.
fn before(value: Value) -> Value {
    value.signum() - value
}

/// The positions in which three flying cows are to move against a herd of one size.
struct Ending {
    enemies: Classes,
    /// For each class of enemies and each triple.
    values: Vec<Value>,
    /// For each class, the last sweep that changed one of its values.
    changed_in: Vec<u8>,
}

pub struct Solver {
    pub board: Board,
    triples: Vec<Bitboard>,
    /// For each triple, the ranks of its three pairs.
    pairs: Vec<[u16; 3]>,
    originals: Vec<u16>,
    /// Against three, then against four.
    endings: Vec<Ending>,
    /// How many of `endings` are finished.
    solved: usize,
    sweep: u8,
    class: usize,
}

impl Solver {
    pub fn new(board: Board) -> Solver {
        let triples = sets::all(board, 3);
        let pairs_of = |&triple: &Bitboard| {
            let mut pairs = [0; 3];
            for (pair, cow) in pairs.iter_mut().zip(triple) {
                *pair = rank(triple - cow.bit()) as u16;
            }
            pairs
        };
        let (pairs, originals) = (triples.iter().map(pairs_of).collect(), sets::originals(board, &triples));
        Solver { board, triples, pairs, originals, endings: Vec::new(), solved: 0, sweep: 1, class: 0 }
    }

    /// The largest enemy herd that three cows have been solved against; two at first.
    pub fn solved_against(&self) -> u8 {
        2 + self.solved as u8
    }

    /// The value for `flyers`, who are to move.
    pub fn value(&self, flyers: Bitboard, enemies: Bitboard) -> Value {
        let (values, originals) = self.against(enemies.len() as usize, rank(enemies));
        values[usize::from(originals[rank(flyers)])]
    }

    /// The values against the enemies' model, and where each triple is among them.
    fn against(&self, herd: usize, enemies: usize) -> (&[Value], &[u16]) {
        let (ending, count) = (&self.endings[herd - 3], self.triples.len());
        let (class, symmetry) = ending.enemies.place(enemies);
        (&ending.values[class * count..][..count], &self.originals[symmetry * count..][..count])
    }

    /// Does some tens of microseconds of work on the next ending.
    pub fn work(&mut self) {
        let (herd, count) = (3 + self.solved, self.triples.len());
        if self.endings.len() == self.solved {
            let enemies = Classes::new(self.board, herd as u32);
            let classes = enemies.models.len();
            let values = Vec::with_capacity(classes * count);
            self.endings.push(Ending { enemies, values, changed_in: vec![0; classes] });
        }
        let ending = &mut self.endings[self.solved];
        // Even clearing the table is done a class at a time.
        if ending.values.len() < ending.changed_in.len() * count {
            return ending.values.resize(ending.values.len() + count, 0);
        }
        let enemies = ending.enemies.models[self.class];
        let arrivals = if herd == 3 {
            Some(self.arrivals_against_three(enemies))
        } else {
            self.arrivals_against_four(enemies)
        };
        let values = arrivals.map(|arrivals| self.best_flights(enemies, &arrivals));
        let ending = &mut self.endings[self.solved];
        let stored = &mut ending.values[self.class * count..][..count];
        if let Some(values) = values.filter(|values| values != stored) {
            stored.copy_from_slice(&values);
            ending.changed_in[self.class] = self.sweep;
        }
        self.class += 1;
        if self.class == ending.changed_in.len() {
            self.class = 0;
            if ending.changed_in.contains(&self.sweep) {
                self.sweep += 1;
            } else {
                (self.solved, self.sweep) = (self.solved + 1, 1);
            }
        }
    }

    /// For each triple, the value of flying into that shape.
    fn arrivals_against_three(&self, enemies: Bitboard) -> Vec<Value> {
        let (enemies, mut arrivals) = (rank(enemies), vec![0; self.triples.len()]);
        for (triple, arrival) in arrivals.iter_mut().enumerate() {
            let (values, originals) = self.against(3, triple);
            *arrival = before(values[usize::from(originals[enemies])]);
        }
        for &row in self.board.rows() {
            arrivals[rank(row)] = WON - 1;
        }
        arrivals
    }

    /// The same, unless nothing that it depends on has changed since the last sweep.
    fn arrivals_against_four(&self, enemies: Bitboard) -> Option<Vec<Value>> {
        let (ending, mut slides) = (&self.endings[1], Vec::new());
        for from in enemies {
            for to in self.board.neighbours(from) - enemies {
                let closes = self.board.closing(enemies - from.bit()).contains(to);
                slides.push((to, closes, rank(enemies ^ from.bit() ^ to.bit())));
            }
        }
        let is_news = |after| ending.changed_in[ending.enemies.place(after).0] + 1 >= self.sweep;
        if !slides.iter().any(|&(_, _, after)| is_news(after)) {
            return None;
        }
        // The lowest value that any slide leaves the flyers with.
        let mut arrivals = vec![-NO_TURN; self.triples.len()];
        for (to, closes, after) in slides {
            let (values, originals) = self.against(4, after);
            for ((worst, triple), &original) in arrivals.iter_mut().zip(&self.triples).zip(originals) {
                let value = if closes { -WON } else { values[usize::from(original)] };
                *worst = (*worst).min(if triple.contains(to) { -NO_TURN } else { value });
            }
        }
        for arrival in &mut arrivals {
            *arrival = before(before(*arrival));
        }
        let exposed = enemies - self.board.in_rows(enemies);
        for &row in self.board.rows() {
            let shots = exposed.into_iter().map(|shot| before(self.value(enemies - shot.bit(), row)));
            arrivals[rank(row)] = shots.max().unwrap_or(NO_TURN);
        }
        Some(arrivals)
    }

    /// A flight keeps two cows where they are, so the best one is the best arrival that shares a pair.
    /// Each pair keeps its best two, because the cows may not stay as they stand.
    fn best_flights(&self, enemies: Bitboard, arrivals: &[Value]) -> Vec<Value> {
        let mut best_two = [(NO_TURN, NO_TURN); 300];
        let free = || (0..arrivals.len()).filter(|&triple| (self.triples[triple] & enemies).is_empty());
        for triple in free() {
            for pair in self.pairs[triple] {
                let (best, second) = &mut best_two[usize::from(pair)];
                *second = arrivals[triple].min(*best).max(*second);
                *best = arrivals[triple].max(*best);
            }
        }
        let mut values = vec![0; arrivals.len()];
        for triple in free() {
            values[triple] = self.pairs[triple].iter().fold(NO_TURN, |value, &pair| {
                let (best, second) = best_two[usize::from(pair)];
                value.max(if best == arrivals[triple] { second } else { best })
            });
        }
        values
    }
}
