//! The values of shots, with the move-back ban taken into account.
//!
//! A shot that earns a ban leads to a position in which that ban is pending, and perhaps the enemy's too. Those
//! positions have sections of their own, which are solved with their table and serve the next. A ban ends with
//! its owner's next turn, so each section takes one pass.

use std::ops::Range;

use crate::Error;
use crate::cases::{Ban, Case, Cases};
use crate::flights::Flights;
use crate::frame::Frame;
use crate::gather::{Change, Filter, Job, gather};
use crate::herds::Herds;
use crate::shape::Shape;
use crate::store::{Name, Store};
use crate::table::{Table, View, Word, for_other_side, refill, update};
use crate::turns::{After, Arrival, quiet_slides, shots, shots_at_rows, slides};

/// Where the section of each case lies, in the one table that holds them all.
#[derive(Clone)]
pub struct Sections {
    cases: &'static Cases,
    whole: Shape,
    all: Vec<(Case, Shape, Range<usize>)>,
}

impl Sections {
    pub fn new(store: &Store, cows: usize) -> Sections {
        let (cases, whole, mut end) = (Cases::of(store.variant), store.layout.shape(cows), 0);
        let section = |&case: &Case| {
            let (shape, start) = (Shape { fixed: case.fixed(), ..whole }, end);
            end += shape.words();
            (case, shape, start..end)
        };
        Sections { cases, whole, all: cases.models.iter().map(section).collect() }
    }

    pub fn words(&self) -> usize {
        self.all.last().map_or(0, |(.., range)| range.end)
    }

    fn with_positions(&self) -> impl Iterator<Item = (Case, Shape, Range<usize>)> {
        self.all.iter().filter(|(.., range)| !range.is_empty()).cloned()
    }
}

/// A table, and its sections.
pub struct WithBans {
    sections: Sections,
    pub whole: Table,
    banned: Table,
}

impl WithBans {
    fn build(
        sections: Sections,
        fill: impl Fn(Case, Shape, &mut [Word]) -> Result<(), Error>,
    ) -> Result<WithBans, Error> {
        let (mut whole, mut banned) = (Table::new(sections.whole.words())?, Table::new(sections.words())?);
        fill(Case::default(), sections.whole, &mut whole)?;
        sections
            .with_positions()
            .try_for_each(|(case, shape, range)| fill(case, shape, &mut banned[range]))?;
        Ok(WithBans { sections, whole, banned })
    }

    fn view(&self, marked: Option<Ban>, unmarked: Option<Ban>) -> View<'_> {
        match self.sections.cases.place(Case { marked, unmarked }) {
            None => View::new(self.sections.whole, &self.whole),
            Some((section, symmetry)) => {
                let (_, shape, range) = &self.sections.all[section];
                View { words: &self.banned[range.clone()], shape: *shape, symmetry }
            }
        }
    }

    /// Where the turns lead that earn no ban.
    fn after_plain_turn(&self, enemy: Option<Ban>) -> After<'_> {
        After { usual: self.view(None, enemy), blocking: enemy.map(|ban| (ban.to, self.view(None, None))) }
    }
}

/// The values if the side to move must shoot. In these cubes, that side is the marked one.
pub fn best_shots(store: &Store, cows: usize) -> Result<WithBans, Error> {
    let sections = Sections::new(store, cows);
    let after = WithBans {
        sections: Sections::new(store, cows - 1),
        whole: store.unpack(Name::moving(cows - 1))?,
        banned: store.unpack(Name::Bans(cows - 1))?,
    };
    let aiming = WithBans::build(sections.clone(), |case, shape, table| {
        if case.unmarked.is_none_or(Ban::is_intact) {
            choose_targets(case, shape, table, &after);
        }
        Ok(())
    })?;
    drop(after);
    WithBans::build(sections, |case, shape, table| {
        complete_rows(case, shape.for_other_side(), table, &aiming)
    })
}

/// Values the positions in which the marked side is about to shoot.
fn choose_targets(case: Case, shape: Shape, table: &mut [Word], after: &WithBans) {
    let cases = after.sections.cases;
    let untouched = after.view(case.marked, case.unmarked);
    let left = case.marked.map_or(0, |ban| ban.empty);
    // A shot at a cow that the ban rests on ends it, unless its step completes another row too. A ban never
    // helps its owner, so the best shot is right although the end is tried everywhere.
    let mut remains = Vec::new();
    if let Some(ban) = case.unmarked {
        remains.push((0, after.view(case.marked, None)));
        for &other in cases.intact.iter().filter(|other| other.denies(ban.from, ban.to)) {
            if other != ban && (Case { unmarked: Some(other), ..case }).is_possible() {
                remains.push((other.cows, after.view(case.marked, Some(other))));
            }
        }
    }
    refill(shape, table, |frame, best| {
        shots(best, frame, frame.enemy() ^ frame.fixed.unmarked, 0, &untouched);
        for (cows, view) in remains.iter().filter(|(cows, _)| cows & !frame.enemy() == 0) {
            shots(best, frame, frame.fixed.unmarked & !cows, *cows, view);
        }
        shots_at_rows(best, frame, |own, enemy| match case.unmarked {
            Some(ban) if ban.cows & !enemy != 0 => {
                after.view(case.marked, cases.after_shot(ban, enemy, own | enemy | left)).value(own, enemy)
            }
            _ => untouched.value(own, enemy),
        });
    });
}

/// Values the slides and flights that complete a row, for the side to move in `case`, which `shape` marks.
fn complete_rows(case: Case, shape: Shape, table: &mut [Word], aiming: &WithBans) -> Result<(), Error> {
    let (Case { marked: enemy, unmarked: own }, cases) = (case, aiming.sections.cases);
    let is_allowed = |from, to| own.is_none_or(|ban| !ban.denies(from, to));
    let plain = aiming.after_plain_turn(enemy);
    let flights = Flights::new(shape, &plain, Arrival::Shooting)?;
    let earning: Vec<_> = (cases.intact.iter())
        .filter(|step| is_allowed(step.from, step.to))
        .map(|step| {
            (step, Case { marked: Some(step.reversed()), unmarked: enemy.filter(|ban| ban.to != step.to) })
        })
        .filter(|(_, case)| case.is_possible())
        .map(|(step, case)| (step, aiming.view(case.marked, case.unmarked)))
        .collect();
    refill(shape, table, |frame, best| {
        slides(best, frame, &plain, |from, to| {
            let filter = Arrival::Shooting.filter(frame, Some(from), to).filter(|_| is_allowed(from, to))?;
            let rows_that_earn = if cases.intact.is_empty() { 0 } else { frame.own() };
            Some(Filter { none_of: frame.partners(from, rows_that_earn), ..filter })
        });
        gather(best, frame, earning.iter().filter_map(|(step, after)| earning_slide(frame, step, after)));
        flights.iter().for_each(|flights| flights.add_to(best, frame));
    });
    Ok(())
}

fn earning_slide<'a>(frame: &Frame, step: &Ban, after: &View<'a>) -> Option<Job<'a>> {
    if step.cows & !frame.own() | step.empty & frame.occupied != 0 {
        return None;
    }
    let filter = Filter { has: frame.colouring(step.cows) as u32, ..Filter::default() };
    Job::new(frame, Change::Slide { from: step.from, to: step.to }, filter, after)
}

/// Stores the values of the sections, given their best shots and the whole table's values. `count` changes those
/// to the values after so many quiet turns.
pub fn solve_sections(store: &Store, table: WithBans, count: impl Fn(&mut [Word], u32)) -> Result<(), Error> {
    let WithBans { sections, whole, mut banned } = table;
    // After the enemy's quiet turn, the side to move has its ban alone, and one turn fewer for a shot.
    let mut later = WithBans { sections: sections.clone(), whole, banned: Table::new(banned.len())? };
    count(&mut later.whole, 2);
    for (case, shape, range) in sections.with_positions() {
        if case.marked.is_none() && case.unmarked.is_some_and(Ban::is_intact) {
            let section = &mut later.banned[range.clone()];
            section.copy_from_slice(&banned[range]);
            add_quiet_turns(shape, section, &After::always(View::new(sections.whole, &later.whole)))?;
        }
    }
    count(&mut later.whole, 1);
    for (case, shape, range) in sections.with_positions() {
        add_quiet_turns(shape, &mut banned[range], &later.after_plain_turn(case.marked))?;
    }
    store.write_values(Name::Bans(sections.whole.cows), 0, &banned)
}

/// Turns a section's best shots into its values.
fn add_quiet_turns(shape: Shape, section: &mut [Word], after: &After) -> Result<(), Error> {
    let (herds, movers) = (Herds::new(shape), shape.for_other_side());
    let flights = Flights::new(movers, after, Arrival::Quiet)?;
    update(movers, section, |frame, cube, best| {
        quiet_slides(best, frame, after);
        flights.iter().for_each(|flights| flights.add_to(best, frame));
        herds.finish(cube, for_other_side(best));
    });
    Ok(())
}
