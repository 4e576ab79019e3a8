//! A guess at a position's value: cows, open rows and room to move.

use morabaraba::{Position, Side};

pub fn evaluate(position: &Position) -> i32 {
    worth(position, position.to_move()) - worth(position, !position.to_move())
}

fn worth(position: &Position, side: Side) -> i32 {
    let cows = position.cows(side);
    let room = position.board().adjacent(cows) & position.empty();
    let spent = (cows & position.spent()).len();
    100 * i32::from(position.herd(side)) + (20 * position.closing(side).len() + 6 * room.len()) as i32
        - 25 * spent as i32
}
