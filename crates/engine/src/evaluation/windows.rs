//! The patterns that the network looks at: round each junction of the squares, a window of seven.

use morabaraba::RuleSet;

pub const WINDOWS: usize = 24;
pub const CELLS: usize = 7;
/// Corners and middles of the three squares. Windows of one kind share their weights.
pub const KINDS: usize = 6;
pub const CENTRE: usize = 24;

#[derive(Clone, Copy)]
pub struct Window {
    pub kind: usize,
    /// Junction indices.
    pub cells: [usize; CELLS],
}

pub fn all(family: RuleSet) -> [Window; WINDOWS] {
    std::array::from_fn(|junction| window(family, junction))
}

/// How many of the kinds the family's windows use.
pub fn kinds(family: RuleSet) -> usize {
    if family == RuleSet::Sesotho { KINDS } else { 4 }
}

/// A window holds its junction and every row through it. A middle has only two rows, which leaves
/// room for two more cells.
fn window(family: RuleSet, junction: usize) -> Window {
    let (square, is_corner, sesotho) = (junction / 8, junction.is_multiple_of(2), family == RuleSet::Sesotho);
    let at = |square: usize, steps: usize| 8 * square + (junction + steps) % 8;
    let (near, far) = [(1, 2), (0, 2), (1, 0)][square];
    let [left, right] = match square {
        _ if is_corner => [at(square, 2), at(square, 6)],
        1 => [at(square, 2), at(square, 6)],
        2 if sesotho => [CENTRE, at(square, 4)],
        // The side next to this one, which a cow can swing to.
        _ => [at(near, 1), at(near, 7)],
    };
    // On the standard board the inner square plays like the outer one.
    let kind = 2 * if sesotho { square } else { square % 2 } + usize::from(!is_corner);
    Window { kind, cells: [junction, at(near, 0), at(far, 0), at(square, 1), at(square, 7), left, right] }
}
