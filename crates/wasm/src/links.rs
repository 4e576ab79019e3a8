//! Links, in and out.

use morabaraba::{Link, Side};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::answer::{Answer, accept, error, refuse, to_js};
use crate::game::{self, GameData};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct LinkData {
    game: GameData,
    id: u32,
    sender: &'static str,
    draw_offered: bool,
}

#[derive(Serialize)]
struct LinkProblem {
    reason: &'static str,
}

#[wasm_bindgen(js_name = readLink)]
pub fn read_link(text: &str) -> Answer {
    match text.parse() {
        Ok(Link { game, id, sender, draw_offered, .. }) => {
            accept(&LinkData { game: GameData::from(&game), id, sender: sender.name(), draw_offered })
        }
        Err(problem) => refuse(&LinkProblem { reason: problem.name() }),
    }
}

#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(game: &str, id: u32, sender: &str, draw_offered: bool) -> Answer {
    let sender = Side::from_name(sender).ok_or_else(|| error("the sender is \"dark\" or \"light\""))?;
    let mut link = Link::new(game::read(game)?, id, sender);
    link.draw_offered = draw_offered;
    to_js(&link.to_string())
}
