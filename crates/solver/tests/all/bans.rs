//! Nine cows are the fewest with which a ban matters: five for two rows, and four that survive a shot.

use morabaraba::{Bitboard, BySide, Position, Rules, Setup, Side};
use morabaraba_solver::{Tables, Variant};

use crate::support::{empty_folder, position, solve_up_to};

fn without_bans(position: Position) -> Position {
    let mut setup = position.setup();
    setup.bans = BySide::new(None, None);
    setup.position(position.rules()).unwrap()
}

/// A probe searches through bans by the rules crate, and reads nothing of the solver's own tables for them.
#[test]
fn a_shot_from_a_row_is_valued_with_its_ban() {
    let folder = empty_folder("bans");
    solve_up_to(&folder, Variant::Tournament, 9).unwrap();
    let tables = Tables::open(&folder).unwrap();
    let (mut positions, mut changed_by_ban) = (Vec::new(), 0);
    for dark in ["a1,a4,a7,b2,b6", "b2,b4,b6,a1,a7", "a1,d1,g1,d2,d3", "a1,b2,c3,d2,d3", "a1,a4,a7,d2,f2"] {
        let mut setup = Setup::default();
        let own = position(&format!("dark:{dark} light:e5,f6,g7")).cows(Side::Dark);
        setup.hands = BySide::new(0, 0);
        for enemy in (0..1_u32 << 24).filter(|bits| bits.count_ones() == 4 && bits & own.bits() == 0) {
            setup.cows = BySide::new(own, Bitboard::from_bits(enemy));
            positions
                .extend(setup.position(Rules::TOURNAMENT).ok().filter(|start| start.outcome().is_none()));
        }
    }
    for (start, value) in positions.iter().zip(tables.values(&positions, u64::MAX).unwrap()) {
        let best = |seen: fn(Position) -> Position| {
            start.legal_turns().iter().map(|&turn| -tables.value(&seen(start.after(turn))).unwrap()).max()
        };
        assert_eq!(value, best(|after| after), "{start}");
        changed_by_ban += usize::from(value != best(without_bans));
    }
    assert!(changed_by_ban > 0);
}
