//! The value of the best shooting turn, with the move-back ban taken into account.
//!
//! No table holds a pending ban. A ban can only hurt its owner, so the table with one cow fewer bounds
//! a shot that earns one from above. The `Assured` table bounds it from below. Where the two differ, a
//! short search by the rules crate decides.

use morabaraba::{Bitboard, BySide, FIFTY_MOVE_TURNS, Position, Setup, Turn, TurnList};

use crate::buffer::release_spare_memory;
use crate::gather::Filter;
use crate::herds::Herds;
use crate::layout::{Frame, members, words_per_cube};
use crate::parallel::share_out;
use crate::store::{Name, Store};
use crate::table::{HELD, Table, WON, Word, build, cube_of, for_other_side, set_value, value_at};
use crate::turns::{Arrival, Flights, best_shots, slides, slides_where};
use crate::{Error, Probe, Tables, Value};

/// The mover's values if it must shoot.
pub struct Shots {
    pub best: Table,
    /// How many positions needed a search.
    pub searched: u64,
}

/// Where there are bans, it also stores the best shots by a cow that leaves no row, and so earns none.
/// `tables` must search with [`reaches`].
pub fn shots(tables: Tables, herds: &Herds) -> Result<Shots, Error> {
    let (store, shape, cows) = (&tables.store, herds.shape, herds.shape.cows);
    let free = best_shots(shape, &store.unpack(Name::moving(cows - 1))?, None)?;
    let flights = Flights::new(shape, &free, Arrival::Shooting)?;
    let mut best = build(shape, |frame, best, _| {
        slides(best, frame, &free, Arrival::Shooting);
        flights.iter().for_each(|flights| flights.add_to(best, frame));
    })?;
    drop(flights);
    if !store.variant.has_counts() {
        return Ok(Shots { best, searched: 0 });
    }
    let plain = build(shape, |frame, plain, _| {
        slides_where(plain, frame, &free, |from, to| {
            Some(Filter {
                none_of: frame.partners(from, 0),
                ..Arrival::Shooting.filter(frame, Some(from), to)?
            })
        });
    })?;
    store.write_values(Name::PlainShots(cows), 0, &plain)?;
    drop((free, plain));
    let least = least_shots(store, herds)?;
    // The search's blocks take the place of the tables that are done with.
    release_spare_memory();
    let searches = share_out(
        best.chunks_mut(words_per_cube(cows)).enumerate(),
        || Ok(0),
        |searched, (number, best)| {
            let Ok(count) = searched else { return };
            let frame = Frame::new(shape, number);
            let more = tables.probe(|probe| close_gaps(probe, herds, &frame, cube_of(&least, &frame), best));
            *searched = more.map(|more| *count + more);
        },
    );
    Ok(Shots { best, searched: searches.into_iter().sum::<Result<_, _>>()? })
}

/// What the mover is sure of if it must shoot.
fn least_shots(store: &Store, &Herds { shape, .. }: &Herds) -> Result<Table, Error> {
    let assured = best_shots(shape, &store.unpack(Name::Assured(shape.cows - 1))?, None)?;
    let mut least = store.unpack(Name::PlainShots(shape.cows))?;
    share_out(
        least.chunks_mut(words_per_cube(shape.cows)).enumerate(),
        || (),
        |(), (number, least)| {
            let frame = Frame::new(shape, number);
            slides_where(least, &frame, &assured, |from, to| {
                Arrival::Shooting
                    .filter(&frame, Some(from), to)
                    .filter(|_| !frame.partners(from, 0).is_empty())
            });
        },
    );
    Ok(least)
}

fn with_empty_hands(store: &Store, to_move: u32, enemy: u32) -> Position {
    let mut setup = Setup::default();
    setup.cows = BySide::new(Bitboard::from_bits(to_move), Bitboard::from_bits(enemy));
    setup.hands = BySide::new(0, 0);
    setup.position(store.variant.rules()).expect("both herds are of a size that plays on")
}

/// Lowers `most` to the true value wherever `least` differs from it.
fn close_gaps(
    probe: &Probe,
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
            let position = with_empty_hands(probe.store, own, frame.occupied ^ own);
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
            if is_open && probe.any_reaches(&gap.position, &[turn], goal)? {
                gap.reached = goal;
            }
        }
    }
    for gap in &gaps {
        set_value(most, frame.cows, gap.colouring, gap.reached);
    }
    Ok(gaps.len() as u64)
}

/// The search of a [`Probe`], cut short by the bounds. It is for a game in play, within two turns of a shot.
pub fn reaches(probe: &Probe, position: &Position, goal: Value) -> Result<bool, Error> {
    let (cows, index) = probe.locate(position);
    let bound = |name| Ok(probe.look_up(name, index)? >= goal);
    let (mover, own_ban) = (position.to_move(), position.banned_step());
    let enemy_has_ban = position.pending_ban(!mover).is_some();
    let in_rows = position.board().in_rows(position.cows(mover));
    let mut turns = TurnList::new();
    if own_ban.is_some_and(|ban| in_rows.contains(ban.from)) {
        if bound(Name::Unbannable(cows))? {
            return Ok(true);
        }
        let counts_matter = position.ten_move_turns_left().is_some()
            || probe.store.file(Name::moving(cows))?.header.longest + 2 > FIFTY_MOVE_TURNS.into();
        if !enemy_has_ban && !counts_matter {
            // The bound was exact for every other turn.
            for_each_earning_shot(position, |turn| turns.push(turn));
            return probe.any_reaches(position, &turns, goal);
        }
    }
    let reached = probe.without_bans(position)? >= goal;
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
    probe.any_reaches(position, &turns, goal)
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
    build(herds.shape, |frame, cube, best| {
        best.copy_from_slice(cube_of(plain, frame));
        slides(best, frame, prompt, Arrival::Quiet);
        herds.finish(cube, for_other_side(best));
    })
}

/// What a side that has just earned a ban is sure of, whichever ban it is.
pub fn assured(store: &Store, herds: &Herds, unbannable: &[Word]) -> Result<Table, Error> {
    let shape = herds.shape;
    // A shot into a row may leave the banned cow outside any, where `unbannable` promises nothing.
    let shots = best_shots(shape, &store.unpack(Name::Unbannable(shape.cows - 1))?, Some(Value::Win))?;
    let flights =
        [Flights::new(shape, unbannable, Arrival::Quiet)?, Flights::new(shape, &shots, Arrival::Shooting)?];
    build(shape, |frame, cube, best| {
        slides(best, frame, unbannable, Arrival::Quiet);
        slides(best, frame, &shots, Arrival::Shooting);
        flights.iter().flatten().for_each(|flights| flights.add_to(best, frame));
        herds.finish(cube, for_other_side(best));
    })
}
