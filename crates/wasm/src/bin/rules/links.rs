//! Links, in and out.

use js_sys::Error;
use morabaraba::{Link, LinkError, Side};
use morabaraba_wasm::game::GameData;
use morabaraba_wasm::values::{Answer, Checked, answer, argument};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LinkData {
    game: GameData,
    /// From 0 to 2³² − 1, and the same in every link of one game.
    id: u32,
    sender: Side,
    draw_offered: bool,
}

#[derive(Serialize, Tsify)]
pub struct LinkProblem {
    reason: LinkError,
}

#[derive(Serialize, Tsify)]
pub struct CheckedLink(Checked<LinkData, LinkProblem>);

#[wasm_bindgen(js_name = readLink)]
pub fn read_link(text: &str) -> Answer<CheckedLink> {
    answer(&CheckedLink(Checked(match text.parse() {
        Ok(Link { game, id, sender, draw_offered, .. }) => {
            Ok(LinkData { game: GameData::from(&game), id, sender, draw_offered })
        }
        Err(reason) => Err(LinkProblem { reason }),
    })))
}

#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(link: Ts<LinkData>) -> Result<String, Error> {
    let LinkData { game, id, sender, draw_offered } = argument(link)?;
    let mut link = Link::new(game.replay()?, id, sender);
    link.draw_offered = draw_offered;
    Ok(link.to_string())
}
