//! Move ordering: the table's turn, then shots, blocks, and the history heuristic.

use morabaraba::{Action, Junction, Turn};

use super::frame::{Frame, Stage};
use crate::evaluation::motifs;

const SHOT: i32 = 1 << 20;
const BLOCK: i32 = 1 << 18;
const FORK: i32 = 4500;
const TWO: i32 = 2600;
const TARGET_IN_TWO: i32 = 4000;
/// What a refutation adds to its history, for each turn of depth.
const HISTORY_PER_DEPTH: i32 = 210;
/// Histories stay within this, either way.
pub const MAX_HISTORY: i32 = 8192;

/// One more than the junctions: the hand.
const PLACES: usize = 26;
type History = [[[i16; PLACES]; PLACES]; 2];

pub struct Ordering {
    /// The listed turns of every node on the path, each with its priority.
    list: Vec<(Turn, i32)>,
    /// For each side: butterfly history by step, counter-move and follow-up history by destination,
    /// and capture history by destination and target.
    histories: Box<[History; 4]>,
}

fn place(junction: Option<Junction>) -> usize {
    junction.map_or(PLACES - 1, Junction::index)
}

/// The row of each of the first three histories in which a turn without a shot is kept.
#[inline(always)]
fn rows(frame: &Frame, turn: Turn) -> [usize; 3] {
    [place(turn.from()), frame.arrival.to().index(), frame.own_last.index()]
}

impl Ordering {
    pub fn new() -> Ordering {
        Ordering { list: Vec::with_capacity(512), histories: Box::new([[[[0; PLACES]; PLACES]; 2]; 4]) }
    }

    #[inline(always)]
    pub fn next(&mut self, frame: &mut Frame) -> Option<Turn> {
        if frame.stage == Stage::TableTurn {
            frame.stage = Stage::Generate;
            if frame.table_turn.is_some_and(|turn| frame.position.check(turn).is_ok()) {
                return frame.table_turn;
            }
        }
        if frame.stage == Stage::Generate {
            frame.stage = Stage::Generated;
            self.list_turns(frame);
        }
        let rest = &mut self.list[frame.next..frame.end];
        let (mut best, mut highest) = (0, rest.first()?.1);
        for (index, &(_, priority)) in rest.iter().enumerate().skip(1) {
            if priority > highest {
                (best, highest) = (index, priority);
            }
        }
        rest.swap(0, best);
        frame.next += 1;
        Some(rest[0].0)
    }

    fn list_turns(&mut self, frame: &mut Frame) {
        let position = &frame.position;
        self.list.truncate(frame.first);
        let add = |turn: Turn| {
            if Some(turn) != frame.table_turn {
                self.list.push((turn, 0));
            }
        };
        if frame.depth > 0 {
            position.for_each_turn(add)
        } else {
            position.for_each_shot(add)
        }
        frame.end = self.list.len();

        let us = position.to_move();
        let (twos, forks) =
            if position.action(us) == Action::Slide { (0, 0) } else { motifs::openings(position, us) };
        let dangerous = if frame.threats == 0 { 0 } else { motifs::in_twos(position, !us) };
        for index in frame.first..frame.end {
            let turn = self.list[index].0;
            let has = |set: u32, junction: Junction| (set >> junction.index() & 1) as i32;
            let to = turn.to();
            self.list[index].1 = self.history(frame, turn)
                + has(frame.threats, to) * BLOCK
                + has(twos, to) * TWO
                + has(forks, to) * FORK
                + turn.shot().map_or(0, |shot| SHOT + has(dangerous, shot) * TARGET_IN_TWO);
        }
    }

    /// How well turns like this one have done.
    #[inline(always)]
    pub fn history(&self, frame: &Frame, turn: Turn) -> i32 {
        let (side, to) = (frame.position.to_move() as usize, turn.to().index());
        match turn.shot() {
            Some(shot) => self.histories[3][side][shot.index()][to].into(),
            None => {
                let [step, counter, follow_up] = rows(frame, turn);
                let history = |kind: usize, row: usize| i32::from(self.histories[kind][side][row][to]);
                history(0, step) + history(1, counter) + history(2, follow_up)
            }
        }
    }

    /// Credits the turn that refuted the enemy's, at the cost of those tried before it.
    pub fn update_history(&mut self, frame: &Frame, winner: Turn) {
        let bonus = frame.depth.clamp(1, 8) * HISTORY_PER_DEPTH;
        self.adjust(frame, winner, bonus);
        for index in frame.first..frame.next {
            let loser = self.list[index].0;
            if loser != winner {
                self.adjust(frame, loser, -bonus);
            }
        }
    }

    fn adjust(&mut self, frame: &Frame, turn: Turn, bonus: i32) {
        let (side, to) = (frame.position.to_move() as usize, turn.to().index());
        let nudge =
            |history: &mut i16| *history += (bonus - i32::from(*history) * bonus.abs() / MAX_HISTORY) as i16;
        match turn.shot() {
            Some(shot) => nudge(&mut self.histories[3][side][shot.index()][to]),
            None => {
                for (histories, row) in self.histories.iter_mut().zip(rows(frame, turn)) {
                    nudge(&mut histories[side][row][to]);
                }
            }
        }
    }
}
