//! What a turn achieves, in terms that a player can check on the board.

use morabaraba::{Action, Bitboard, IllegalTurn, Position, Side, Turn};

/// What a turn does for the side that plays it. Every fact is found by playing legal turns, so spent
/// cows, safe cows, bans and the end of the game all count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reasons {
    /// Where the enemy threatened to shoot and now cannot.
    pub stops: Bitboard,
    /// Where the side now threatens to shoot; empty unless the turn added a threat.
    pub threatens: Bitboard,
    /// Enemy cows that could slide and now cannot.
    pub traps: Bitboard,
    /// The cow left a row, and can return with a shot whatever the enemy does.
    pub opens_safely: bool,
    /// Most other turns allow a double threat that cannot be met, and this one does not.
    pub guards: bool,
    /// The herd has more empty junctions beside it than before.
    pub gains_room: bool,
}

impl Reasons {
    /// The facts about `turn`, or why it is illegal.
    pub fn of(before: &Position, turn: Turn) -> Result<Reasons, IllegalTurn> {
        before.check(turn)?;
        let (us, after) = (before.to_move(), play(before, turn));
        let ours = threats(&after);
        let row_left = before.board().in_rows(before.cows(us)) - after.cows(us);
        let trapped = stuck(&after, !us) - stuck(before, !us);
        Ok(Reasons {
            stops: threats(before) - shots(&after),
            threatens: if (ours - shots(before)).is_empty() { Bitboard::EMPTY } else { ours },
            traps: if after.action(!us) == Action::Slide { trapped } else { Bitboard::EMPTY },
            opens_safely: shots(&after).is_empty() && always_shoots(&after, row_left),
            guards: shots(&after).is_empty() && !can_fork(&after) && mostly_allows_fork(before),
            gains_room: room(&after, us) > room(before, us),
        })
    }
}

/// The empty junctions where the side that is waiting can make a row and shoot, unless it is stopped.
pub fn threats(position: &Position) -> Bitboard {
    let mut found = Bitboard::EMPTY;
    each_next(position, &mut |next| found |= shots(next));
    found & position.empty()
}

// One copy each of the rules' inlined code keeps the download small.

#[inline(never)]
fn play(position: &Position, turn: Turn) -> Position {
    position.after(turn)
}

#[inline(never)]
fn each_next(position: &Position, visit: &mut dyn FnMut(&Position)) {
    for &turn in position.legal_turns().iter() {
        visit(&play(position, turn));
    }
}

/// Where the side to move can shoot right now.
#[inline(never)]
fn shots(position: &Position) -> Bitboard {
    if position.closing(position.to_move()).is_empty() {
        return Bitboard::EMPTY;
    }
    position.legal_turns().iter().filter(|turn| turn.shot().is_some()).map(|turn| turn.to()).collect()
}

/// Whether the side that is waiting gets a shot on one of `junctions` after every turn.
#[inline(never)]
fn always_shoots(position: &Position, junctions: Bitboard) -> bool {
    let mut always = position.outcome().is_none();
    each_next(position, &mut |next| always = always && !(shots(next) & junctions).is_empty());
    always
}

/// Whether the side to move can threaten two rows so that one of them must close.
#[inline(never)]
fn can_fork(position: &Position) -> bool {
    let mut can = false;
    each_next(position, &mut |next| {
        let gaps = next.closing(position.to_move());
        can = can
            || gaps.len() > 1
                && shots(next).is_empty()
                && always_shoots(next, gaps)
                && threats(next).len() > 1;
    });
    can
}

fn mostly_allows_fork(position: &Position) -> bool {
    let mut balance = 0;
    each_next(position, &mut |next| balance += if shots(next).is_empty() && can_fork(next) { 1 } else { -1 });
    balance > 0
}

#[inline(never)]
fn stuck(position: &Position, side: Side) -> Bitboard {
    position.cows(side) - position.board().adjacent(position.empty())
}

#[inline(never)]
fn room(position: &Position, side: Side) -> u32 {
    (position.board().adjacent(position.cows(side)) & position.empty()).len()
}
