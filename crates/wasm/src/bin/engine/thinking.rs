//! The engine's searches, run a slice at a time by `web/core/thinking.ts`.

use std::cell::RefCell;

use js_sys::{Error, Reflect};
use morabaraba::{Game, Side, Turn};
use morabaraba_engine::{Analysis, DrawStance, Engine, Level, Limit, Solution, Thought};
use morabaraba_wasm::game::{self, GameData};
use morabaraba_wasm::values::{Answer, answer, argument, error};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsCast, wasm_bindgen};
use web_sys::Performance;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::with_weights(crate::weights::given));
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct AnalysisData {
    /// Hundredths of a cow, for the side to move. A forced result is beyond ±29,000.
    score: i32,
    /// The winner's own turns to a forced win: negative when the side to move loses, 0 in a game already won.
    win_in: Option<i32>,
    /// The score is exact: a forced result, a finished game, or a draw in a solved ending.
    proved: bool,
    /// The best turn and the play expected after it; empty when the game is over.
    line: Vec<String>,
    depth: u32,
    nodes: u64,
    /// With `everyTurn`, each legal turn, best first.
    turns: Vec<ScoredTurn>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct ScoredTurn {
    turn: String,
    score: i32,
    win_in: Option<i32>,
}

fn listed(turns: &[morabaraba_engine::ScoredTurn]) -> Vec<ScoredTurn> {
    let turns = turns.iter().map(|scored| ScoredTurn {
        turn: scored.turn.to_string(),
        score: scored.score.hundredths(),
        win_in: scored.score.win_in(),
    });
    turns.collect()
}

impl From<Analysis> for AnalysisData {
    fn from(analysis: Analysis) -> AnalysisData {
        AnalysisData {
            score: analysis.score.hundredths(),
            win_in: analysis.score.win_in(),
            line: analysis.line.iter().map(ToString::to_string).collect(),
            proved: analysis.proved,
            depth: analysis.depth,
            nodes: analysis.nodes,
            turns: listed(&analysis.turns),
        }
    }
}

fn turns(texts: &[String]) -> Result<Vec<Turn>, Error> {
    texts.iter().map(|turn| turn.parse().map_err(error)).collect()
}

fn time_limit(ms: Option<f64>) -> Result<Limit, Error> {
    ms.map_or(Ok(Limit::NONE), |ms| Limit::NONE.with_ms(ms).map_err(error))
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct MaybeAnalysis(Option<AnalysisData>);

#[wasm_bindgen]
pub struct Search(Thought);

#[wasm_bindgen]
impl Search {
    pub fn choose(
        game: Ts<GameData>,
        among: Vec<String>,
        level: u8,
        seed: f64,
        ms: Option<f64>,
    ) -> Result<Search, Error> {
        let (level, limit) = (Level::new(level).map_err(error)?, time_limit(ms)?);
        // The same whole number is the same seed in the native program.
        let seed = (seed as i64).cast_unsigned();
        Thought::choose_among(&game::read(game)?, &turns(&among)?, level, limit, seed)
            .map(Search)
            .map_err(error)
    }

    pub fn analyse(
        game: Ts<GameData>,
        among: Vec<String>,
        ms: Option<f64>,
        nodes: Option<f64>,
        every_turn: bool,
    ) -> Result<Search, Error> {
        let limit = time_limit(ms)?;
        let limit = nodes.map_or(limit, |nodes| limit.with_nodes(nodes as u64));
        Ok(Search(Thought::analyse_among(&game::read(game)?, &turns(&among)?, limit, every_turn)))
    }

    /// The analysis once the search has ended, and null until then. Its time counts from `asked_at`.
    pub fn advance(&mut self, slice_ms: f64, asked_at: f64) -> Answer<MaybeAnalysis> {
        self.0.count_from(asked_at);
        answer(&MaybeAnalysis(advance(&mut self.0, slice_ms)?.map(AnalysisData::from)))
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct MaybeScoredTurns(Option<Vec<ScoredTurn>>);

#[wasm_bindgen]
pub struct EndingSearch(Solution);

#[wasm_bindgen]
impl EndingSearch {
    pub fn start(game: Ts<GameData>) -> Result<EndingSearch, Error> {
        Ok(EndingSearch(Solution::of(&game::read(game)?)))
    }

    /// Null until it has ended. Then every legal turn, or none if the ending cannot be solved.
    pub fn advance(&mut self) -> Answer<MaybeScoredTurns> {
        let ended = ENGINE.with_borrow_mut(|engine| self.0.advance(engine));
        answer(&MaybeScoredTurns(ended.then(|| listed(&self.0.turns().unwrap_or_default()))))
    }
}

#[derive(Serialize, Tsify)]
pub struct DrawStanceData {
    /// Neither side can win by shooting, and the search sees no blockade.
    offers: bool,
    accepts: bool,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct MaybeDrawStance(Option<DrawStanceData>);

#[wasm_bindgen]
pub struct DrawSearch {
    thought: Thought,
    game: Game,
    side: Side,
}

#[wasm_bindgen]
impl DrawSearch {
    pub fn start(game: Ts<GameData>, side: Ts<Side>) -> Result<DrawSearch, Error> {
        let (game, side) = (game::read(game)?, argument(side)?);
        Ok(DrawSearch { thought: DrawStance::search(&game), game, side })
    }

    /// The stance once the search has ended, and null until then.
    pub fn advance(&mut self, slice_ms: f64) -> Answer<MaybeDrawStance> {
        let stance = advance(&mut self.thought, slice_ms)?
            .map(|analysis| DrawStance::of(&self.game, self.side, &analysis));
        answer(&MaybeDrawStance(
            stance.map(|DrawStance { offers, accepts, .. }| DrawStanceData { offers, accepts }),
        ))
    }
}

fn advance(thought: &mut Thought, slice_ms: f64) -> Result<Option<Analysis>, Error> {
    // Not `window.performance`: a worker and Node have no window.
    let clock: Performance = Reflect::get(&js_sys::global(), &"performance".into())?.unchecked_into();
    let ended = ENGINE.with_borrow_mut(|engine| thought.advance(engine, &|| clock.now(), slice_ms));
    Ok(ended.then(|| thought.analysis()).flatten())
}
