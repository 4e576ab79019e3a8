//! The value of the best shooting turn, with the move-back ban taken into account.
//!
//! No table holds a pending ban. A ban can only hurt its owner, so the table with one cow fewer bounds
//! a shot that earns one from above. The `Assured` table bounds it from below. Where the two differ, a
//! short search by the rules crate decides.

use morabaraba::{FIFTY_MOVE_TURNS, Position, Turn, TurnList};

use crate::gather::Filter;
use crate::herds::Herds;
use crate::layout::{Frame, members, words_per_cube};
use crate::parallel::share_out;
use crate::probe::locate;
use crate::store::Name;
use crate::table::{
    HELD, Table, WON, Word, build, cube_of, empty_cube, for_other_side, prefetch, set_value, value_at,
};
use crate::turns::{Arrival, Flights, best_shots, slides, slides_where};
use crate::{Error, Tables, Value, Variant};

/// The mover's values if it must shoot.
pub struct Shots {
    pub best: Table,
    /// The best by a cow that leaves no row, and so earns no ban. Only where there are bans.
    pub plain: Option<Table>,
    /// How many positions needed a search.
    pub searched: u64,
}

pub fn shots(tables: &Tables, herds: &Herds) -> Result<Shots, Error> {
    let cows = herds.cows;
    let free = best_shots(cows, tables.store.words(Name::moving(cows - 1))?, None)?;
    let flights = Flights::new(cows, &free, Arrival::Shooting)?;
    let mut best = build(cows, |frame, best, _| {
        slides(best, frame, &free, Arrival::Shooting);
        flights.iter().for_each(|flights| flights.add_to(best, frame));
    })?;
    if tables.variant() == Variant::Paper {
        return Ok(Shots { best, plain: None, searched: 0 });
    }
    let plain = build(cows, |frame, plain, _| {
        slides_where(plain, frame, &free, |from, to| {
            Some(Filter {
                none_of: frame.partners(from, 0),
                ..Arrival::Shooting.filter(frame, Some(from), to)?
            })
        });
    })?;
    let assured = best_shots(cows, tables.store.words(Name::Assured(cows - 1))?, None)?;
    let searches = share_out(
        best.chunks_mut(words_per_cube(cows)).enumerate(),
        || (empty_cube(cows), Ok(0)),
        |(least, searched), (number, best)| {
            let Ok(count) = searched else { return };
            let frame = Frame::new(cows, number);
            least.copy_from_slice(cube_of(&plain, &frame));
            slides_where(least, &frame, &assured, |from, to| {
                Arrival::Shooting
                    .filter(&frame, Some(from), to)
                    .filter(|_| !frame.partners(from, 0).is_empty())
            });
            *searched = close_gaps(tables, herds, &frame, least, best).map(|more| *count + more);
        },
    );
    let searched = searches.into_iter().map(|(_, searched)| searched).sum::<Result<_, _>>()?;
    Ok(Shots { best, plain: Some(plain), searched })
}

/// Lowers `most` to the true value wherever `least` differs from it.
fn close_gaps(
    tables: &Tables,
    herds: &Herds,
    frame: &Frame,
    least: &[Word],
    most: &mut [Word],
) -> Result<u64, Error> {
    let (mut gaps, mut turns) = (Vec::new(), Vec::new());
    for word in 0..most.len() {
        let differing = most[word][WON] & !least[word][WON] | most[word][HELD] & !least[word][HELD];
        for colouring in members(differing & herds.may_earn_ban[word]).map(|bit| word * 64 + bit) {
            let own = frame.cows_of(colouring);
            let position = tables.with_empty_hands(own, frame.occupied ^ own);
            for_each_earning_shot(&position, |turn| turns.push((turn, gaps.len())));
            gaps.push(Gap { colouring, position, reached: value_at(least, colouring) });
        }
    }
    // One turn leads every position into the same few cubes, which then stay in the cache.
    turns.sort_unstable_by_key(|&(turn, gap)| (turn.from(), turn.to(), turn.shot(), gap));
    for goal in [Value::Win, Value::Draw] {
        for &(turn, gap) in &turns {
            let gap = &mut gaps[gap];
            let is_open = gap.reached < goal && goal <= value_at(most, gap.colouring);
            if is_open && tables.any_reaches(&gap.position, &[turn], goal)? {
                gap.reached = goal;
            }
        }
    }
    for gap in &gaps {
        set_value(most, frame.cows, gap.colouring, gap.reached);
    }
    Ok(gaps.len() as u64)
}

/// The search of [`Tables`], cut short by the bounds. It is for a game in play, within two turns of a shot.
pub fn reaches(tables: &Tables, position: &Position, goal: Value) -> Result<bool, Error> {
    let (cows, index) = locate(position);
    let bound = |name| Ok(-value_at(tables.store.words(name)?, index) >= goal);
    let (mover, own_ban) = (position.to_move(), position.banned_step());
    let enemy_has_ban = position.pending_ban(!mover).is_some();
    let in_rows = position.board().in_rows(position.cows(mover));
    let mut turns = TurnList::new();
    if own_ban.is_some_and(|ban| in_rows.contains(ban.from)) {
        if bound(Name::Unbannable(cows))? {
            return Ok(true);
        }
        let counts_matter = position.ten_move_turns_left().is_some()
            || tables.store.get(Name::moving(cows))?.longest + 2 > FIFTY_MOVE_TURNS.into();
        if !enemy_has_ban && !counts_matter {
            // The bound was exact for every other turn.
            for_each_earning_shot(position, |turn| turns.push(turn));
            return tables.any_reaches(position, &turns, goal);
        }
    }
    let reached = tables.without_bans(position)? >= goal;
    if reached && own_ban.is_none() {
        return Ok(true);
    }
    if !reached && (!enemy_has_ban || !bound(Name::Assured(cows))?) {
        return Ok(false);
    }
    // To do better than the table, a turn must leave the enemy's ban something to deny.
    position.for_each_turn(|turn| {
        if reached || position.after(turn).banned_step().is_some() {
            turns.push(turn);
        }
    });
    // A search waits for memory and little else, so a batch of look-ups is asked for at once.
    for batch in turns.chunks(6) {
        for &turn in batch.iter().filter(|_| !reached) {
            let (cows, index) = locate(&position.after(turn));
            prefetch(&tables.store.words(Name::Unbannable(cows))?[index / 64]);
        }
        if tables.any_reaches(position, batch, goal)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Visits the shots that earn a ban: those by a cow that leaves a row.
fn for_each_earning_shot(position: &Position, mut visit: impl FnMut(Turn)) {
    let in_rows = position.board().in_rows(position.cows(position.to_move()));
    position.for_each_shot(|turn| {
        if turn.from().is_some_and(|from| in_rows.contains(from)) {
            visit(turn);
        }
    });
}

struct Gap {
    colouring: usize,
    position: Position,
    reached: Value,
}

/// The values if the mover keeps to turns that no ban on a cow in a row can deny: quiet slides and
/// plain shots. `prompt` leaves out the wins that come too late once the enemy has had a quiet turn.
pub fn unbannable(herds: &Herds, prompt: &[Word], plain: &[Word]) -> Result<Table, Error> {
    build(herds.cows, |frame, cube, best| {
        best.copy_from_slice(cube_of(plain, frame));
        slides(best, frame, prompt, Arrival::Quiet);
        herds.finish(cube, for_other_side(best));
    })
}

/// What a side that has just earned a ban is sure of, whichever ban it is.
pub fn assured(tables: &Tables, herds: &Herds, unbannable: &[Word]) -> Result<Table, Error> {
    let cows = herds.cows;
    // A shot into a row may leave the banned cow outside any, where `unbannable` promises nothing.
    let shots = best_shots(cows, tables.store.words(Name::Unbannable(cows - 1))?, Some(Value::Win))?;
    let flights =
        [Flights::new(cows, unbannable, Arrival::Quiet)?, Flights::new(cows, &shots, Arrival::Shooting)?];
    build(cows, |frame, cube, best| {
        slides(best, frame, unbannable, Arrival::Quiet);
        slides(best, frame, &shots, Arrival::Shooting);
        flights.iter().flatten().for_each(|flights| flights.add_to(best, frame));
        herds.finish(cube, for_other_side(best));
    })
}
