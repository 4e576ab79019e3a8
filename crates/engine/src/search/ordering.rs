//! Which turn to try next: the remembered one, then shots, blocks, and whatever has worked before.

use morabaraba::{Action, Junction, Turn};

use super::frame::{Frame, Stage};
use crate::evaluation::motifs;

const SHOT: i32 = 1 << 20;
const BLOCK: i32 = 1 << 18;
const FORK: i32 = 6000;
const TWO: i32 = 1500;
const TARGET_IN_TWO: i32 = 4000;
/// Records stay within this, either way.
pub const FULL_RECORD: i32 = 8192;

/// One more than the junctions: the hand.
const PLACES: usize = 26;
type Records = [[[i16; PLACES]; PLACES]; 2];

pub struct Ordering {
    /// The listed turns of every node on the path, each with its promise.
    list: Vec<(Turn, i32)>,
    /// For each side, how turns have fared: by their step, by their destination after the enemy's last
    /// one and after their own last one, and by destination and target.
    records: Box<[Records; 4]>,
}

fn place(junction: Option<Junction>) -> usize {
    junction.map_or(PLACES - 1, Junction::index)
}

/// The row of each of the first three records in which a turn without a shot is kept.
#[inline(always)]
fn rows(frame: &Frame, turn: Turn) -> [usize; 3] {
    [place(turn.from()), frame.arrival.to().index(), frame.own_last.index()]
}

impl Ordering {
    pub fn new() -> Ordering {
        Ordering { list: Vec::with_capacity(512), records: Box::new([[[[0; PLACES]; PLACES]; 2]; 4]) }
    }

    #[inline(always)]
    pub fn next(&mut self, frame: &mut Frame) -> Option<Turn> {
        if frame.stage == Stage::Remembered {
            frame.stage = Stage::Unlisted;
            if frame.remembered.is_some_and(|turn| frame.position.check(turn).is_ok()) {
                return frame.remembered;
            }
        }
        if frame.stage == Stage::Unlisted {
            frame.stage = Stage::Listed;
            self.list_turns(frame);
        }
        let rest = &mut self.list[frame.next..frame.end];
        let (mut best, mut highest) = (0, rest.first()?.1);
        for (index, &(_, promise)) in rest.iter().enumerate().skip(1) {
            if promise > highest {
                (best, highest) = (index, promise);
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
            if Some(turn) != frame.remembered {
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
            self.list[index].1 = self.record(frame, turn)
                + has(frame.threats, to) * BLOCK
                + has(twos, to) * TWO
                + has(forks, to) * FORK
                + turn.shot().map_or(0, |shot| SHOT + has(dangerous, shot) * TARGET_IN_TWO);
        }
    }

    /// How well turns like this one have done.
    #[inline(always)]
    pub fn record(&self, frame: &Frame, turn: Turn) -> i32 {
        let (side, to) = (frame.position.to_move() as usize, turn.to().index());
        match turn.shot() {
            Some(shot) => self.records[3][side][shot.index()][to].into(),
            None => {
                let [step, reply, sequel] = rows(frame, turn);
                let record = |kind: usize, row: usize| i32::from(self.records[kind][side][row][to]);
                record(0, step) + record(1, reply) + record(2, sequel)
            }
        }
    }

    /// Credits the turn that refuted the enemy's, at the cost of those tried before it.
    pub fn reward(&mut self, frame: &Frame, winner: Turn) {
        let credit = (frame.depth.max(1) * 150).min(1200);
        self.adjust(frame, winner, credit);
        for index in frame.first..frame.next {
            let loser = self.list[index].0;
            if loser != winner {
                self.adjust(frame, loser, -credit);
            }
        }
    }

    fn adjust(&mut self, frame: &Frame, turn: Turn, credit: i32) {
        let (side, to) = (frame.position.to_move() as usize, turn.to().index());
        let nudge =
            |record: &mut i16| *record += (credit - i32::from(*record) * credit.abs() / FULL_RECORD) as i16;
        match turn.shot() {
            Some(shot) => nudge(&mut self.records[3][side][shot.index()][to]),
            None => {
                for (records, row) in self.records.iter_mut().zip(rows(frame, turn)) {
                    nudge(&mut records[side][row][to]);
                }
            }
        }
    }
}
