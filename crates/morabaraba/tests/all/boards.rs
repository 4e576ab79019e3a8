use std::collections::BTreeSet;

use morabaraba::{Bitboard, Board, Junction, Position, Symmetry, TurnList};

use crate::referee::lines;

fn set(names: &[&str]) -> Bitboard {
    names.iter().map(|name| Junction::from_name(name).unwrap()).collect()
}

fn links(board: Board) -> BTreeSet<Bitboard> {
    let from = |one: Junction| board.neighbours(one).into_iter().map(move |other| one.bit() | other.bit());
    board.junctions().into_iter().flat_map(from).collect()
}

#[test]
fn boards_have_the_stated_rows_and_links() {
    for (board, counts) in [(Board::Standard, (24, 40, 20)), (Board::Sesotho, (25, 40, 18))] {
        let lines = lines(board);
        let rows: BTreeSet<Bitboard> =
            lines.iter().filter(|line| line.len() == 3).map(|row| set(row)).collect();
        assert_eq!(BTreeSet::from_iter(board.rows().iter().copied()), rows);
        assert_eq!(links(board), lines.iter().flat_map(|line| line.windows(2).map(set)).collect());
        assert_eq!((board.junctions().len(), links(board).len(), board.rows().len()), counts);
    }
}

#[test]
fn symmetries_are_distinct_and_keep_rows_and_links() {
    for (board, count) in [(Board::Standard, 16), (Board::Sesotho, 8)] {
        let images = Symmetry::all(board).map(|symmetry| Junction::ALL.map(|at| symmetry.junction(at)));
        assert_eq!(BTreeSet::from_iter(images).len(), count);
        for symmetry in Symmetry::all(board) {
            assert!(board.rows().iter().all(|&row| board.rows().contains(&symmetry.bitboard(row))));
            assert_eq!(links(board), links(board).into_iter().map(|link| symmetry.bitboard(link)).collect());
        }
    }
}

#[test]
fn a_position_takes_32_bytes() {
    assert_eq!(size_of::<Position>(), 32);
}

/// Placing gives at most 13 × 13 turns, and flying 3 × 19 steps of which 3 shoot. For sliding this bounds
/// every herd: at most one step for each of the 40 links, and one turn more for each target of a step
/// that closes a row.
#[test]
fn no_position_overflows_the_turn_list() {
    for &board in Board::ALL {
        // Every herd is symmetric to one whose outer square is the least of its images.
        let is_least = |outer: &Bitboard| {
            Symmetry::all(board).take(8).all(|symmetry| symmetry.bitboard(*outer) >= *outer)
        };
        let outers: Vec<Bitboard> = (0..256).map(Bitboard::from_bits).filter(is_least).collect();
        let rests = (0..=board.junctions().bits()).step_by(256).map(Bitboard::from_bits);
        for own in rests.flat_map(|rest| outers.iter().map(move |&outer| rest | outer)) {
            let gaps = board.closing(own) - own;
            // Four steps at most lead to a gap, so 4 gaps and 12 targets fit, as do 7 and 7.
            if gaps.len() <= 4 || own.len() > 10 {
                continue;
            }
            let mut steps = [0; 25];
            for (count, gap) in steps.iter_mut().zip(gaps) {
                let closes = |from: &Junction| board.closing(own - from.bit()).contains(gap);
                *count = (board.neighbours(gap) & own).into_iter().filter(closes).count() as u32;
            }
            steps.sort_unstable_by(|a, b| b.cmp(a));
            let (free, mut shooting) = (board.junctions().len() - own.len(), 0);
            for (left_empty, count) in (1..=free).zip(steps) {
                shooting += count;
                assert!(40 + shooting * (free - left_empty).min(12) <= TurnList::CAPACITY as u32, "{own:?}");
            }
        }
    }
}
