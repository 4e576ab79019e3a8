//! The ways in which bans can be pending.
//!
//! A ban denies one step, and only while some cows stand where they do. So the positions in which it matters
//! make up a small section of a table, and one section serves all the bans that are alike under symmetry.

use std::collections::HashMap;
use std::sync::OnceLock;

use morabaraba::{Bitboard, Junction, Symmetry};

use crate::Variant;
use crate::layout::{Layout, members};
use crate::shape::Fixed;

/// A step that completes a row, and the junctions that make it do so.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ban {
    pub from: usize,
    pub to: usize,
    pub cows: u32,
    pub empty: u32,
}

impl Ban {
    /// The ban that this step earns, if its cow stands in a row.
    pub fn reversed(self) -> Ban {
        let Ban { from, to, cows, .. } = self;
        Ban { from: to, to: from, cows: cows ^ 1 << from ^ 1 << to, empty: 1 << from }
    }

    pub fn denies(self, from: usize, to: usize) -> bool {
        (self.from, self.to) == (from, to)
    }

    /// Whether its cow still stands in the row that earned it.
    pub fn is_intact(self) -> bool {
        self.empty == 1 << self.to
    }

    fn image(self, symmetry: Symmetry) -> Ban {
        let [from, to] = [self.from, self.to].map(|at| symmetry.junction(Junction::ALL[at]).index());
        let [cows, empty] =
            [self.cows, self.empty].map(|set| symmetry.bitboard(Bitboard::from_bits(set)).bits());
        Ban { from, to, cows, empty }
    }
}

/// The pending bans. The marked side has made the last step, so no shot can have broken its row yet.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Case {
    pub marked: Option<Ban>,
    pub unmarked: Option<Ban>,
}

impl Case {
    pub fn fixed(self) -> Fixed {
        let sets = |ban: Option<Ban>| ban.map_or([0; 2], |ban| [ban.cows, ban.empty]);
        let [[marked, one], [unmarked, other]] = [self.marked, self.unmarked].map(sets);
        Fixed { marked, unmarked, empty: one | other }
    }

    pub fn is_possible(self) -> bool {
        self.marked
            .zip(self.unmarked)
            .is_none_or(|(one, other)| (one.cows | one.empty) & (other.cows | other.empty) == 0)
    }

    fn image(self, symmetry: Symmetry) -> Case {
        let [marked, unmarked] = [self.marked, self.unmarked].map(|ban| ban.map(|ban| ban.image(symmetry)));
        Case { marked, unmarked }
    }
}

#[derive(Default)]
pub struct Cases {
    /// The steps from a row into a row: those that earn a ban, and those that it then denies.
    pub intact: Vec<Ban>,
    /// Those, and what is left of one when a shot breaks the row that its cow stands in.
    all: Vec<Ban>,
    /// One case with a ban for each section.
    pub models: Vec<Case>,
    /// For each case, its section and the symmetry that leads there.
    places: HashMap<Case, (usize, usize)>,
}

impl Cases {
    pub fn of(variant: Variant) -> &'static Cases {
        static ALL: [OnceLock<Cases>; Variant::ALL.len()] = [const { OnceLock::new() }; Variant::ALL.len()];
        let rules = variant.rules();
        let new = || if rules.move_back_ban { Cases::new(Layout::of(rules.board)) } else { Cases::default() };
        ALL[variant as usize].get_or_init(new)
    }

    fn new(layout: &Layout) -> Cases {
        let rows = |at: usize, without: usize| {
            let rows = layout.board.rows().iter().map(|row| row.bits());
            rows.filter(move |row| row >> at & 1 == 1 && row >> without & 1 == 0)
        };
        let (mut intact, mut broken) = (Vec::new(), Vec::new());
        for (from, to) in members(layout.junctions())
            .flat_map(|from| members(layout.neighbours(from)).map(move |to| (from, to)))
        {
            for (standing, waiting) in
                rows(from, to).flat_map(|row| rows(to, from).map(move |other| (row, other ^ 1 << to)))
            {
                intact.push(Ban { from, to, cows: standing | waiting, empty: 1 << to });
                // A row is broken only when every cow stands in one, and so the waiting pair do.
                let [first, second] = [waiting.trailing_zeros(), waiting.ilog2()].map(|at| at as usize);
                for herd in
                    rows(first, to).flat_map(|row| rows(second, to).map(move |other| standing | row | other))
                {
                    let shot = |target: usize| Ban {
                        from,
                        to,
                        cows: herd ^ 1 << target,
                        empty: 1 << to | 1 << target,
                    };
                    broken.extend(members(standing ^ 1 << from).map(shot));
                }
            }
        }
        let mut cases = Cases { all: [&intact[..], &broken].concat(), intact, ..Cases::default() };
        let or_none =
            |bans: &[Ban]| [None].into_iter().chain(bans.iter().copied().map(Some)).collect::<Vec<_>>();
        for unmarked in or_none(&cases.all) {
            for marked in or_none(&cases.intact) {
                cases.add(layout, Case { marked, unmarked });
            }
        }
        cases
    }

    fn add(&mut self, layout: &Layout, case: Case) {
        if case == Case::default() || !case.is_possible() || self.places.contains_key(&case) {
            return;
        }
        for alike in Symmetry::all(layout.board).map(|symmetry| case.image(symmetry)) {
            let back =
                Symmetry::all(layout.board).take_while(|&symmetry| alike.image(symmetry) != case).count();
            self.places.insert(alike, (self.models.len(), back));
        }
        self.models.push(case);
    }

    /// The case's section and the symmetry that leads there. Nothing if it has no ban.
    pub fn place(&self, case: Case) -> Option<(usize, usize)> {
        (case != Case::default()).then(|| self.places[&case])
    }

    /// What is left of `ban` after a shot, which leaves its owner `herd`. Nothing if it denies nothing now.
    /// The shot fell on none of `occupied`.
    pub fn after_shot(&self, ban: Ban, herd: u32, occupied: u32) -> Option<Ban> {
        let holds =
            |left: &Ban| left.denies(ban.from, ban.to) && left.cows & !herd | left.empty & occupied == 0;
        Some(ban).filter(holds).or_else(|| self.all.iter().copied().find(holds))
    }
}
