//! What the page shows about a position.

use morabaraba::{Action, COWS_PER_SIDE, Junction, Outcome, Position, Side};
use morabaraba_wasm::game::{self, GameData};
use morabaraba_wasm::values::{Answer, answer};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::turns::{PlayedTurn, Step, TurnData, played_turns};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Cow {
    at: Junction,
    side: Side,
    spent: bool,
    in_row: bool,
}

pub fn cows(position: &Position) -> Vec<Cow> {
    let cow = |at: Junction| {
        let side = if position.cows(Side::Dark).contains(at) { Side::Dark } else { Side::Light };
        let in_row = position.board().in_rows(position.cows(side)).contains(at);
        Cow { at, side, spent: position.spent().contains(at), in_row }
    };
    (position.board().junctions() - position.empty()).into_iter().map(cow).collect()
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Herd {
    in_hand: u8,
    on_board: u8,
    lost: u8,
    fresh: u8,
    can_win_by_shooting: bool,
    /// What this side does on its turn.
    action: Action,
}

#[derive(Serialize, Tsify)]
pub struct Herds {
    dark: Herd,
    light: Herd,
}

pub fn herds(position: &Position) -> Herds {
    let herd = |side| Herd {
        in_hand: position.hand(side),
        on_board: position.herd(side) - position.hand(side),
        lost: COWS_PER_SIDE - position.herd(side),
        fresh: position.fresh(side),
        can_win_by_shooting: position.can_win_by_shooting(side),
        action: position.action(side),
    };
    Herds { dark: herd(Side::Dark), light: herd(Side::Light) }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Standing {
    /// The position as text; it can be the `start` of another game.
    position: String,
    cows: Vec<Cow>,
    herds: Herds,
    to_move: Side,
    legal: Vec<TurnData>,
    last: Option<PlayedTurn>,
    /// The step that the move-back ban denies the side to move right now.
    banned: Option<Step>,
    /// Turns left, both sides together, while the ten-move count runs.
    ten_move_turns_left: Option<u8>,
    fifty_move_turns_left: Option<u8>,
    outcome: Option<Outcome>,
}

#[wasm_bindgen]
pub fn standing(game: Ts<GameData>) -> Answer<Standing> {
    let game = game::read(game)?;
    let (position, in_play) = (game.position(), game.in_play().ok());
    let banned = in_play.and_then(Position::banned_step);
    answer(&Standing {
        position: position.to_string(),
        cows: cows(position),
        herds: herds(position),
        to_move: position.to_move(),
        legal: game.legal_turns().iter().copied().map(TurnData::from).collect(),
        last: played_turns(&game).next_back(),
        banned: banned.map(|step| Step { from: Some(step.from), to: step.to }),
        ten_move_turns_left: in_play.and_then(Position::ten_move_turns_left),
        fifty_move_turns_left: in_play.and_then(Position::fifty_move_turns_left),
        outcome: game.outcome(),
    })
}
