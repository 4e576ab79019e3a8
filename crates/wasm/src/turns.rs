//! Checking turns and their parts, and describing the turns that were played.

use morabaraba::{Game, IllegalTurn, Junction, NoShot, Position, Turn};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::answer::{Answer, Refusal, accept, names, refuse, to_js};
use crate::game::{self, GameData};
use crate::standing::{Cow, Herds, action_name, cows, herds};

#[derive(Serialize)]
pub struct Step {
    from: Option<&'static str>,
    to: &'static str,
}

impl Step {
    pub fn new(from: Option<Junction>, to: Junction) -> Step {
        Step { from: from.map(Junction::name), to: to.name() }
    }
}

#[derive(Serialize)]
pub struct TurnData {
    from: Option<&'static str>,
    to: &'static str,
    shot: Option<&'static str>,
    text: String,
}

impl From<Turn> for TurnData {
    fn from(turn: Turn) -> TurnData {
        let Step { from, to } = Step::new(turn.from(), turn.to());
        TurnData { from, to, shot: turn.shot().map(Junction::name), text: turn.to_string() }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PlayedTurn {
    from: Option<&'static str>,
    to: &'static str,
    shot: Option<&'static str>,
    text: String,
    side: &'static str,
    action: &'static str,
    rows: Vec<Vec<&'static str>>,
    no_shot: Option<&'static str>,
    shot_from_row: bool,
    spent_cow: bool,
}

pub fn played_turns(game: &Game) -> impl DoubleEndedIterator<Item = PlayedTurn> {
    game.earlier_positions().iter().zip(game.turns()).filter_map(|(before, &turn)| describe(before, turn))
}

fn describe(before: &Position, turn: Turn) -> Option<PlayedTurn> {
    let arrival = before.arrive(turn.from(), turn.to()).ok()?;
    let TurnData { from, to, shot, text } = turn.into();
    Some(PlayedTurn {
        from,
        to,
        shot,
        text,
        side: before.to_move().name(),
        action: action_name(arrival.action()),
        rows: arrival.rows().map(names).collect(),
        no_shot: arrival.no_shot().filter(|_| shot.is_none()).map(NoShot::name),
        shot_from_row: shot.is_some() && arrival.targets_in_rows(),
        spent_cow: shot.is_some() && before.after(turn).spent().contains(turn.to()),
    })
}

#[wasm_bindgen]
pub fn history(game: &str) -> Answer {
    to_js(&played_turns(&game::read(game)?).collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn play(game: &str, typed: &str) -> Answer {
    let mut game = game::read(game)?;
    match game::play(&mut game, typed) {
        Ok(()) => accept(&GameData::from(&game)),
        Err(illegal) => refuse(&Refusal::from(illegal)),
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Arrival {
    step: Step,
    action: &'static str,
    cows: Vec<Cow>,
    herds: Herds,
    rows: Vec<Vec<&'static str>>,
    targets: Vec<&'static str>,
    may_decline: bool,
    targets_in_rows: bool,
}

#[wasm_bindgen]
pub fn arrive(game: &str, from: Option<String>, to: &str) -> Answer {
    match arrival(&game::read(game)?, from.as_deref(), to) {
        Ok(arrival) => accept(&arrival),
        Err(illegal) => refuse(&Refusal::from(illegal)),
    }
}

fn arrival(game: &Game, from: Option<&str>, to: &str) -> Result<Arrival, IllegalTurn> {
    let before = game.in_play()?;
    let (from, to) = (from.map(junction).transpose()?, junction(to)?);
    let arrival = before.arrive(from, to)?;
    let after = before.after(Turn::new(from, to, None));
    Ok(Arrival {
        step: Step::new(from, to),
        action: action_name(arrival.action()),
        cows: cows(&after),
        herds: herds(&after),
        rows: arrival.rows().map(names).collect(),
        targets: names(arrival.targets()),
        may_decline: arrival.may_decline(),
        targets_in_rows: arrival.targets_in_rows(),
    })
}

#[wasm_bindgen(js_name = whyNotChoose)]
pub fn why_not_choose(game: &str, at: &str) -> Answer {
    let checked = game::read(game)?.in_play().and_then(|position| position.check_choice(junction(at)?));
    to_js(&checked.err().map(Refusal::from))
}

fn junction(name: &str) -> Result<Junction, IllegalTurn> {
    Junction::from_name(name).ok_or(IllegalTurn::NoSuchJunction)
}
