//! Checking the parts of a turn while a player makes it.

use morabaraba::{Action, Game, IllegalTurn, Junction, Turn};
use morabaraba_wasm::game::{self, GameData};
use morabaraba_wasm::layout::listed;
use morabaraba_wasm::problems::Refusal;
use morabaraba_wasm::values::{Answer, Checked, answer};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::standing::{Cow, Herds, cows, herds};
use crate::turns::Step;

/// The board after a step and before its shot.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Arrival {
    step: Step,
    action: Action,
    cows: Vec<Cow>,
    herds: Herds,
    rows: Vec<Vec<Junction>>,
    /// The cows that may be shot; with none, the step is the whole turn.
    targets: Vec<Junction>,
    may_decline: bool,
    /// The targets stand in rows, because every enemy cow does.
    targets_in_rows: bool,
}

#[derive(Serialize, Tsify)]
pub struct CheckedArrival(Checked<Arrival, Refusal>);

#[wasm_bindgen]
pub fn arrive(game: Ts<GameData>, from: Option<String>, to: &str) -> Answer<CheckedArrival> {
    answer(&CheckedArrival(Checked(arrival(&game::read(game)?, from.as_deref(), to).map_err(Refusal::from))))
}

fn arrival(game: &Game, from: Option<&str>, to: &str) -> Result<Arrival, IllegalTurn> {
    let before = game.in_play()?;
    let (from, to) = (from.map(junction).transpose()?, junction(to)?);
    let arrival = before.arrive(from, to)?;
    let after = before.after(Turn::new(from, to, None));
    Ok(Arrival {
        step: Step { from, to },
        action: arrival.action(),
        cows: cows(&after),
        herds: herds(&after),
        rows: arrival.rows().map(listed).collect(),
        targets: listed(arrival.targets()),
        may_decline: arrival.may_decline(),
        targets_in_rows: arrival.targets_in_rows(),
    })
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct MaybeRefusal(Option<Refusal>);

#[wasm_bindgen(js_name = whyNotChoose)]
pub fn why_not_choose(game: Ts<GameData>, at: &str) -> Answer<MaybeRefusal> {
    let checked = game::read(game)?.in_play().and_then(|position| position.check_choice(junction(at)?));
    answer(&MaybeRefusal(checked.err().map(Refusal::from)))
}

fn junction(name: &str) -> Result<Junction, IllegalTurn> {
    Junction::from_name(name).ok_or(IllegalTurn::NoSuchJunction)
}
