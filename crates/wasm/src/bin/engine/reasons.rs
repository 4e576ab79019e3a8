//! The facts behind a hint, for `web/core/reasons.ts`.

use morabaraba::Junction;
use morabaraba_engine::Reasons;
use morabaraba_wasm::game::{self, GameData};
use morabaraba_wasm::layout::listed;
use morabaraba_wasm::values::{Answer, answer, error};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReasonsData {
    /// Where the enemy threatened to shoot and now cannot even make a row.
    stops: Vec<Junction>,
    /// Where the enemy threatened to shoot, and can now make a row but not shoot.
    disarms: Vec<Junction>,
    /// The cows of the rows that the turn made without a shot, if the enemy may shoot none of them.
    shelters: Vec<Junction>,
    /// Where the side now threatens to shoot, if the turn added a threat.
    threatens: Vec<Junction>,
    /// Enemy cows that could slide and now cannot.
    traps: Vec<Junction>,
    /// The cow left a row, and can return with a shot whatever the enemy does.
    opens_safely: bool,
    /// Most other turns allow a double threat that cannot be met, and this one allows no double threat.
    guards: bool,
    /// The herd has more empty junctions beside it than before, and does not fly.
    gains_room: bool,
    /// Every shot that the turn declines would let the enemy fly.
    shot_lets_fly: bool,
    /// Every shot that it declines would let the enemy shoot back at once.
    shot_allows_shot: bool,
    /// Every shot that it declines would give the enemy more junctions to slide to.
    shot_frees: bool,
    /// The shot that it declines would spend the cow.
    shot_spends: bool,
}

#[wasm_bindgen(js_name = reasonsFor)]
pub fn reasons_for(game: Ts<GameData>, turn: &str) -> Answer<ReasonsData> {
    let game = game::read(game)?;
    let reasons = game.in_play().and_then(|position| Reasons::of(position, turn.parse()?)).map_err(error)?;
    answer(&ReasonsData {
        stops: listed(reasons.stops),
        disarms: listed(reasons.disarms),
        shelters: listed(reasons.shelters),
        threatens: listed(reasons.threatens),
        traps: listed(reasons.traps),
        opens_safely: reasons.opens_safely,
        guards: reasons.guards,
        gains_room: reasons.gains_room,
        shot_lets_fly: reasons.against_shot.lets_fly,
        shot_allows_shot: reasons.against_shot.allows_shot,
        shot_frees: reasons.against_shot.frees,
        shot_spends: reasons.against_shot.spends,
    })
}
