//! The turns of the game, each made in a whole cube at once. A `best` cube is the mover's.

use morabaraba::COWS_PER_SIDE;

use crate::Value;
use crate::frame::Frame;
use crate::gather::{Change, Filter, Job, gather};
use crate::layout::members;
use crate::table::{View, Word, set_value};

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
    #[inline(always)]
    pub fn filter(self, frame: &Frame, from: Option<usize>, to: usize) -> Option<Filter> {
        let partners = frame.partners(to, frame.own() ^ from.map_or(0, |from| 1 << from));
        let filter = Filter { has: from.map_or(0, |from| frame.mask(from)), ..Filter::default() };
        match self {
            Arrival::Quiet => Some(Filter { none_of: partners, ..filter }),
            Arrival::Shooting => (!partners.is_empty()).then_some(Filter { one_of: partners, ..filter }),
        }
    }
}

/// The tables that a slide or a flight leads to.
#[derive(Clone, Copy)]
pub struct After<'a> {
    pub usual: View<'a>,
    /// A cow that arrives where the enemy may not return leaves the enemy's ban nothing to deny.
    pub blocking: Option<(usize, View<'a>)>,
}

impl<'a> After<'a> {
    pub fn always(usual: View<'a>) -> After<'a> {
        After { usual, blocking: None }
    }

    #[inline(always)]
    pub fn arrival_on(&self, to: usize) -> &View<'a> {
        match &self.blocking {
            Some((junction, view)) if *junction == to => view,
            _ => &self.usual,
        }
    }
}

pub fn quiet_slides(best: &mut [Word], frame: &Frame, after: &After) {
    slides(best, frame, after, |from, to| Arrival::Quiet.filter(frame, Some(from), to));
}

pub fn slides(
    best: &mut [Word],
    frame: &Frame,
    after: &After,
    filter: impl Fn(usize, usize) -> Option<Filter>,
) {
    let goals = |from| members(frame.layout.neighbours(from) & frame.empty()).map(move |to| (from, to));
    let slide =
        |(from, to)| Job::new(frame, Change::Slide { from, to }, filter(from, to)?, after.arrival_on(to));
    gather(best, frame, members(frame.own()).flat_map(goals).filter_map(slide));
}

pub fn placements(best: &mut [Word], frame: &Frame, after: &View, arrival: Arrival) {
    let placement = |to| Job::new(frame, Change::Place(to), arrival.filter(frame, None, to)?, after);
    gather(best, frame, members(frame.empty()).filter_map(placement));
}

/// For a marked side that is about to shoot: the shots at those of `targets` that stand in no row, in the
/// colourings where the enemy also has `others`.
pub fn shots(best: &mut [Word], frame: &Frame, targets: u32, others: u32, after: &View) {
    let others = frame.colouring(others) as u32;
    let shot = |target| {
        let (has, none_of) = (frame.mask(target) | others, frame.partners(target, frame.enemy()));
        Job::new(
            frame,
            Change::Remove(target),
            Filter { of_enemy: true, has, none_of, ..Filter::default() },
            after,
        )
    };
    gather(best, frame, members(targets).filter_map(shot));
}

/// The shots where every enemy cow stands in a row. Such herds are few enough to take one by one. `after`
/// values the marked herd against what is left of the other.
pub fn shots_at_rows(best: &mut [Word], frame: &Frame, after: impl Fn(u32, u32) -> Value) {
    let rows: Vec<u32> = frame.rows(frame.enemy()).collect();
    for_each_union(&rows, 0, &mut |enemy| {
        let own = frame.occupied ^ enemy;
        if own.count_ones() as usize <= FULL_HERD && own & frame.fixed.unmarked == 0 {
            let value = members(enemy).map(|target| after(own, enemy ^ 1 << target)).max();
            set_value(best, frame.free_cows, frame.colouring(own), value.unwrap_or(Value::Loss));
        }
    });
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
