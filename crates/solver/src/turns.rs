//! The turns of the game, each made in a whole cube at once. A `best` cube is the mover's.

use morabaraba::COWS_PER_SIDE;

use crate::gather::{Change, Filter, gather};
use crate::layout::{Frame, Shape, members, words_per_cube};
use crate::parallel::share_out;
use crate::table::{
    HELD, Table, WON, Word, build, copies, cube_of, empty_cube, herd_mask, look_up, set_value,
};
use crate::{Error, Value};

/// The herd that flies, and that loses with the next shot.
pub const LAST_HERD: usize = 3;
pub const FULL_HERD: usize = COWS_PER_SIDE as usize;

/// Whether the cow that arrives completes a row.
#[derive(Clone, Copy, PartialEq)]
pub enum Arrival {
    Quiet,
    Shooting,
}

impl Arrival {
    /// The colourings in which a cow arrives on `to` in this way, unless there are none.
    pub fn filter(self, frame: &Frame, from: Option<usize>, to: usize) -> Option<Filter> {
        let partners = frame.partners(to, from.map_or(0, |from| 1 << from));
        let filter = Filter { has: from.map_or(0, |from| frame.mask(from)), ..Filter::default() };
        match self {
            Arrival::Quiet => Some(Filter { none_of: partners, ..filter }),
            Arrival::Shooting => (!partners.is_empty()).then_some(Filter { one_of: partners, ..filter }),
        }
    }
}

pub fn slides(best: &mut [Word], frame: &Frame, after: &[Word], arrival: Arrival) {
    slides_where(best, frame, after, |from, to| arrival.filter(frame, Some(from), to));
}

pub fn slides_where(
    best: &mut [Word],
    frame: &Frame,
    after: &[Word],
    filter: impl Fn(usize, usize) -> Option<Filter>,
) {
    let goals = |from| members(frame.layout.neighbours(from) & frame.empty()).map(move |to| (from, to));
    let links = members(frame.occupied).flat_map(goals);
    gather(
        best,
        frame,
        after,
        links.filter_map(|(from, to)| Some((Change::Slide { from, to }, filter(from, to)?))),
    );
}

pub fn placements(best: &mut [Word], frame: &Frame, after: &[Word], arrival: Arrival) {
    let placement = |to| Some((Change::Place(to), arrival.filter(frame, None, to)?));
    gather(best, frame, after, members(frame.empty()).filter_map(placement));
}

/// The table of positions in which the marked side is about to shoot, given the table `after` the shot.
/// Where every enemy cow stands in a row, the value is `from_rows` if that is given.
pub fn best_shots(shape: Shape, after: &[Word], from_rows: Option<Value>) -> Result<Table, Error> {
    build(shape, |frame, best, _| {
        let shot = |target| {
            let (has, none_of) = (frame.mask(target), frame.partners(target, 0));
            (Change::Remove(target), Filter { of_enemy: true, has, none_of, ..Filter::default() })
        };
        gather(best, frame, after, members(frame.occupied).map(shot));
        // Herds made of rows alone are few enough to take one by one.
        let rows: Vec<u32> = frame.full_rows().collect();
        for_each_union(&rows, 0, &mut |enemy| {
            let own = frame.occupied ^ enemy;
            if own.count_ones() as usize <= FULL_HERD {
                let shots =
                    members(enemy).map(|target| look_up(shape.layout, after, own, enemy ^ 1 << target));
                let value = from_rows.or_else(|| shots.max()).unwrap_or(Value::Loss);
                set_value(best, shape.cows, frame.colouring(own), value);
            }
        });
    })
}

/// Visits each herd made of `herd` and some of `rows`, at least once.
fn for_each_union(rows: &[u32], herd: u32, visit: &mut impl FnMut(u32)) {
    for (taken, row) in rows.iter().enumerate() {
        let larger = herd | row;
        if larger != herd && larger.count_ones() as usize <= FULL_HERD {
            visit(larger);
            for_each_union(&rows[taken + 1..], larger, visit);
        }
    }
}

/// A flight is a lift and a landing. The landings are shared by every junction that the cow may have
/// left; the second best is kept too, because the cow may not land where it was.
pub struct Flights<'a> {
    after: &'a [Word],
    arrival: Arrival,
    best_landings: Table,
    second_landings: Table,
    flying: Vec<u64>,
}

impl<'a> Flights<'a> {
    /// Nothing if no herd can be at three with so many cows on the board.
    pub fn new(
        Shape { layout, cows }: Shape,
        after: &'a [Word],
        arrival: Arrival,
    ) -> Result<Option<Flights<'a>>, Error> {
        if !(2 * LAST_HERD..=LAST_HERD + FULL_HERD).contains(&cows) {
            return Ok(None);
        }
        let lifted = layout.shape(cows - 1);
        let (mut best_landings, mut second_landings) = (Table::for_table(lifted)?, Table::for_table(lifted)?);
        let words = words_per_cube(lifted.cows);
        share_out(
            best_landings.chunks_mut(words).zip(second_landings.chunks_mut(words)).enumerate(),
            || empty_cube(lifted.cows),
            |landing, (number, (best, second))| {
                let frame = Frame::new(lifted, number);
                for to in members(frame.empty()) {
                    let Some(filter) = arrival.filter(&frame, None, to) else { continue };
                    let filter = Filter { most_cows: Some(LAST_HERD as u32 - 1), ..filter };
                    gather(landing, &frame, after, [(Change::Place(to), filter)].into_iter());
                    let cubes = best.as_flattened_mut().iter_mut().zip(second.as_flattened_mut());
                    for ((best, second), landing) in cubes.zip(landing.as_flattened_mut()) {
                        *second |= *best & *landing;
                        *best |= std::mem::take(landing);
                    }
                }
            },
        );
        let flying = herd_mask(cows, |own, _| own == LAST_HERD);
        Ok(Some(Flights { after, arrival, best_landings, second_landings, flying }))
    }

    pub fn add_to(&self, best: &mut [Word], frame: &Frame) {
        let lift = |landings: &[Word]| {
            let mut cube = empty_cube(frame.cows);
            let lifted = |from| {
                let (has, most_cows) = (frame.mask(from), Some(LAST_HERD as u32));
                (Change::Remove(from), Filter { has, most_cows, ..Filter::default() })
            };
            gather(&mut cube, frame, landings, members(frame.occupied).map(lifted));
            cube
        };
        let (first, second) = (lift(&self.best_landings), lift(&self.second_landings));
        // Landing where it was, a cow completes a row just if the three stand in one.
        let mut counted = vec![if self.arrival == Arrival::Quiet { u64::MAX } else { 0 }; best.len()];
        for index in frame.full_rows().flat_map(|row| copies(frame.cows, frame.colouring(row))) {
            counted[index / 64] ^= 1 << (index % 64);
        }
        let unmoved = cube_of(self.after, frame);
        for (word, best) in best.iter_mut().enumerate() {
            for plane in [WON, HELD] {
                let staying = unmoved[word][plane] & counted[word];
                best[plane] |= (second[word][plane] | first[word][plane] & !staying) & self.flying[word];
            }
        }
    }
}
