//! Playing turns, and describing the turns that were played.

use morabaraba::{Action, Game, IllegalTurn, Junction, NoShot, Position, Side, Turn};
use morabaraba_wasm::game::{self, GameData};
use morabaraba_wasm::layout::listed;
use morabaraba_wasm::problems::Refusal;
use morabaraba_wasm::values::{Answer, Checked, answer};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

/// A placement (no `from`), slide or flight.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Step {
    pub from: Option<Junction>,
    pub to: Junction,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct TurnData {
    from: Option<Junction>,
    to: Junction,
    shot: Option<Junction>,
    /// Standard notation, such as "d2-d3xa1".
    text: String,
}

impl From<Turn> for TurnData {
    fn from(turn: Turn) -> TurnData {
        TurnData { from: turn.from(), to: turn.to(), shot: turn.shot(), text: turn.to_string() }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct PlayedTurn {
    from: Option<Junction>,
    to: Junction,
    shot: Option<Junction>,
    text: String,
    side: Side,
    /// "fly" only where the two junctions are not linked.
    action: Action,
    /// The rows that the arriving cow completed.
    rows: Vec<Vec<Junction>>,
    /// Why a completed row brought no shot.
    no_shot: Option<NoShot>,
    shot_from_row: bool,
    /// The shot spent the cow that made it.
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
        side: before.to_move(),
        action: arrival.action(),
        rows: arrival.rows().map(listed).collect(),
        no_shot: arrival.no_shot().filter(|_| shot.is_none()),
        shot_from_row: shot.is_some() && arrival.targets_in_rows(),
        spent_cow: shot.is_some() && before.after(turn).spent().contains(turn.to()),
    })
}

#[derive(Serialize, Tsify)]
pub struct History(Vec<PlayedTurn>);

#[wasm_bindgen]
pub fn history(game: Ts<GameData>) -> Answer<History> {
    answer(&History(played_turns(&game::read(game)?).collect()))
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Played {
    turn: PlayedTurn,
    /// The position before the turn, if the rules can never again ask about an earlier one.
    checkpoint: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct CheckedTurn(Checked<Played, Refusal>);

#[wasm_bindgen]
pub fn play(game: Ts<GameData>, typed: &str) -> Answer<CheckedTurn> {
    answer(&CheckedTurn(Checked(played(game::read(game)?, typed).map_err(Refusal::from))))
}

fn played(mut game: Game, typed: &str) -> Result<Played, IllegalTurn> {
    let before = *game.position();
    game::play(&mut game, typed)?;
    // Only repetition needs history, and nothing before a shot or a placement can come back.
    let checkpoint = (game.position().quiet_turns() == 0).then(|| before.to_string());
    Ok(Played { turn: played_turns(&game).next_back().ok_or(IllegalTurn::Unreadable)?, checkpoint })
}

#[derive(Serialize, Tsify)]
pub struct TypedTurns(Vec<String>);

#[wasm_bindgen(js_name = splitTurns)]
pub fn split_turns(list: &str) -> Answer<TypedTurns> {
    answer(&TypedTurns(morabaraba::split_turns(list).map(String::from).collect()))
}
