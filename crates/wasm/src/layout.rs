//! A board's junctions and lines.

use morabaraba::{Bitboard, Board, Junction};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct BoardLayout {
    junctions: Vec<Junction>,
    links: Vec<(Junction, Junction)>,
    rows: Vec<Vec<Junction>>,
}

impl From<Board> for BoardLayout {
    fn from(board: Board) -> BoardLayout {
        let mut links = Vec::new();
        for one in board.junctions() {
            for other in board.neighbours(one).into_iter().filter(|&other| other > one) {
                links.push(if one.name() < other.name() { (one, other) } else { (other, one) });
            }
        }
        let rows = board.rows().iter().copied().map(listed).collect();
        BoardLayout { junctions: listed(board.junctions()), links, rows }
    }
}

/// In order of coordinate, which lists a row from one end to the other.
pub fn listed(junctions: Bitboard) -> Vec<Junction> {
    let mut list: Vec<Junction> = Vec::new();
    for junction in junctions {
        list.insert(list.partition_point(|other| other.name() < junction.name()), junction);
    }
    list
}
