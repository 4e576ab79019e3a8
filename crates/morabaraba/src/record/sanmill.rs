//! The two tags of the Sanmill app's exports that bear on the game. Its white moves first, so is dark.

use crate::text::same_name;
use crate::{BySide, ImpossibleSetup, Junction, Rules, Setup, Side};

/// The closest that we have to its Morabaraba.
pub const RULES: Rules = Rules::TOURNAMENT;

/// The rules to try first for a `Variant`; `None` for another game, such as Nine Men's Morris.
pub fn rules(variant: &str) -> Option<Rules> {
    let is_ours = ["Morabaraba", "Twelve Men's Morris", "Custom"].iter().any(|name| same_name(variant, name));
    if is_ours { Some(RULES) } else { variant.parse().ok() }
}

/// Reads the squares (inner first, each clockwise from the top middle), the side to move and the hands.
pub fn setup(fen: &str) -> Result<Setup, ImpossibleSetup> {
    let mut fields = fen.split_ascii_whitespace();
    let [squares, side, _phase, action, _, dark_hand, _, light_hand] =
        core::array::from_fn(|_| fields.next().unwrap_or_default());
    let mut setup = Setup::default();
    // An "r" stands between a row and its shot, which is no position here.
    let (Ok(dark_hand), Ok(light_hand), "w" | "b", 26, false) =
        (dark_hand.parse(), light_hand.parse(), side, squares.len(), action == "r")
    else {
        return Err(ImpossibleSetup::Unreadable);
    };
    setup.hands = BySide::new(dark_hand, light_hand);
    setup.to_move = if side == "w" { Side::Dark } else { Side::Light };
    for (i, mark) in squares.bytes().enumerate() {
        let junction = Junction::ALL[(2 - i / 9) * 8 + (i % 9 + 1) % 8];
        match (mark, i % 9) {
            (b'O', ..8) => setup.cows[Side::Dark] |= junction.bit(),
            (b'@', ..8) => setup.cows[Side::Light] |= junction.bit(),
            (b'*', ..8) | (b'/', 8) => {}
            _ => return Err(ImpossibleSetup::Unreadable),
        }
    }
    Ok(setup)
}
