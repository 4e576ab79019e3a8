//! All that the viewer shows, in one call, so that its part of the core has no other.

use morabaraba::{
    Action, EndReason, Junction, Position, Record, RecordError, RecordFault, RuleSet, Rules, RulesChoice,
    Side, Turn,
};
use morabaraba_wasm::layout::{BoardLayout, listed};
use morabaraba_wasm::problems::RecordProblem;
use morabaraba_wasm::tree::{TreeNode, nodes};
use morabaraba_wasm::values::{Answer, Checked, answer};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

fn main() {
    console_error_panic_hook::set_once();
}

/// The board at one node, and the turn that led to it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Diagram {
    dark: Vec<Junction>,
    light: Vec<Junction>,
    spent: Vec<Junction>,
    in_rows: Vec<Junction>,
    /// Dark's, then light's.
    hands: Vec<u32>,
    action: Option<Action>,
    from: Option<Junction>,
    to: Option<Junction>,
    shot: Option<Junction>,
    rows: Vec<Vec<Junction>>,
}

impl Diagram {
    fn new(position: &Position, last: Option<(&Position, Turn)>) -> Diagram {
        let arrival = last.and_then(|(before, turn)| before.arrive(turn.from(), turn.to()).ok());
        let in_rows = |side| position.board().in_rows(position.cows(side));
        let turn = last.map(|(_, turn)| turn);
        Diagram {
            dark: listed(position.cows(Side::Dark)),
            light: listed(position.cows(Side::Light)),
            spent: listed(position.spent()),
            in_rows: listed(in_rows(Side::Dark) | in_rows(Side::Light)),
            hands: Side::ALL.map(|side| position.hand(side).into()).into(),
            action: arrival.map(|arrival| arrival.action()),
            from: turn.and_then(Turn::from),
            to: turn.map(Turn::to),
            shot: turn.and_then(Turn::shot),
            rows: arrival.map_or(Vec::new(), |arrival| arrival.rows().map(listed).collect()),
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct View {
    layout: BoardLayout,
    rule_set: Option<RuleSet>,
    /// Nothing names the rules, and several fit.
    rules_unknown: bool,
    tags: Vec<(String, String)>,
    nodes: Vec<TreeNode>,
    /// One for each node.
    diagrams: Vec<Diagram>,
    winner: Option<Side>,
    end: Option<EndReason>,
}

#[derive(Serialize, Tsify)]
pub struct CheckedView(Checked<View, RecordProblem>);

/// `rules`, unless empty, are for a record that states none.
#[wasm_bindgen]
pub fn view(bytes: &[u8], rules: &str) -> Answer<CheckedView> {
    let viewed = read(bytes, rules).map(View::from);
    answer(&CheckedView(Checked(viewed.map_err(RecordProblem::from))))
}

fn read(bytes: &[u8], rules: &str) -> Result<Record, RecordError> {
    let text = Record::decode(bytes)?;
    if rules.is_empty() {
        return Record::read_list(&text, RulesChoice::default());
    }
    let Ok(rules) = rules.parse::<Rules>() else { return Err(RecordFault::UnknownRules.into()) };
    let record = Record::read_list(&text, RulesChoice::Prefer(rules))?;
    if record.stated_rules.is_some() {
        Ok(record)
    } else {
        Record::read_list(&text, RulesChoice::Require(rules))
    }
}

impl From<Record> for View {
    fn from(record: Record) -> View {
        let (tree, game) = (record.tree(), &record.game);
        let (mut positions, mut diagrams) = (Vec::<Position>::new(), Vec::new());
        for node in tree.nodes() {
            let last = node.parent.and_then(|parent| positions.get(parent)).zip(node.turn);
            let position = last.map_or(*game.start(), |(before, turn)| before.after(turn));
            diagrams.push(Diagram::new(&position, last));
            positions.push(position);
        }
        View {
            layout: game.rules().board.into(),
            rule_set: game.rules().rule_set(),
            rules_unknown: record.fitting_rules.len() > 1,
            nodes: nodes(&tree),
            diagrams,
            winner: game.outcome().and_then(|outcome| outcome.winner),
            end: game.outcome().map(|outcome| outcome.reason),
            tags: record.tags,
        }
    }
}
