//! Editing a record's tags, notes and lines.

use js_sys::Error;
use morabaraba::{GameTree, Mark, Notes, Record, TreeError, Turn};
use morabaraba_wasm::game::GameData;
use morabaraba_wasm::tree::{TreeNode, nodes};
use morabaraba_wasm::values::{Answer, Checked, answer, argument, error};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::records::RecordData;

/// A `line` is turns from the start, in standard notation.
#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[tsify(missing_as_null)]
pub enum Edit {
    /// New turns at the end of the main line lengthen it, unless the game was conceded there.
    Add { line: Vec<String> },
    /// Adds turns and leaves the main line as it is.
    SideLine { line: Vec<String> },
    /// Moves a line one place up among its alternatives.
    Promote { line: Vec<String> },
    /// Moves a line all the way up.
    MakeMain { line: Vec<String> },
    /// Removes a line's last turn and all that follows it.
    Delete { line: Vec<String> },
    /// The comment after a turn.
    Comment { line: Vec<String>, text: String },
    /// The comment before the first turn of a side line.
    Intro { line: Vec<String>, text: String },
    /// Such as "!?" and "$14".
    Marks { line: Vec<String>, marks: Vec<String> },
    /// The mover's time left after a turn.
    Clock { line: Vec<String>, ms: Option<f64> },
    /// The time left after each turn of the main line.
    Clocks { ms: Vec<Option<f64>> },
    /// Sets a tag, or with no value removes it.
    Tag { name: String, value: Option<String> },
    /// A changed main line. Turns that were taken back stay as a side line if they had notes.
    Game { game: GameData },
}

#[derive(Deserialize, Tsify)]
pub struct Edits(Vec<Edit>);

#[derive(Serialize, Tsify)]
pub struct EditedRecord {
    record: RecordData,
    nodes: Vec<TreeNode>,
}

#[derive(Serialize, Tsify)]
pub struct TreeProblem {
    reason: TreeError,
    message: String,
}

#[derive(Serialize, Tsify)]
pub struct CheckedEdit(Checked<EditedRecord, TreeProblem>);

/// Makes all the edits in order, or none.
#[wasm_bindgen(js_name = editRecord)]
pub fn edit_record(text: &str, edits: Ts<Edits>) -> Answer<CheckedEdit> {
    let mut record: Record = text.parse().map_err(error)?;
    let mut tree = record.tree();
    let edited = (argument(edits)?.0.into_iter())
        .try_for_each(|edit| apply(edit, &mut tree, &mut record.tags))
        .and_then(|()| Ok(record.set_tree(&tree)?));
    answer(&CheckedEdit(Checked(match edited {
        Ok(()) => Ok(EditedRecord { nodes: nodes(&record.tree()), record: record.into() }),
        Err(Failure::Refused(reason)) => Err(TreeProblem { reason, message: reason.to_string() }),
        Err(Failure::Thrown(error)) => return Err(error),
    })))
}

enum Failure {
    /// The edit does not fit this game.
    Refused(TreeError),
    /// The edit fits no game.
    Thrown(Error),
}

impl From<TreeError> for Failure {
    fn from(problem: TreeError) -> Failure {
        Failure::Refused(problem)
    }
}

fn apply(edit: Edit, tree: &mut GameTree, tags: &mut Vec<(String, String)>) -> Result<(), Failure> {
    match edit {
        Edit::Add { line } => tree.add_line(&turns(&line)?)?,
        Edit::SideLine { line } => tree.add_side_line(&turns(&line)?)?,
        Edit::Promote { line } => tree.promote(&turns(&line)?)?,
        Edit::MakeMain { line } => tree.make_main(&turns(&line)?)?,
        Edit::Delete { line } => tree.delete(&turns(&line)?)?,
        Edit::Comment { line, text } => notes(tree, &line)?.comment = text,
        Edit::Intro { line, text } => notes(tree, &line)?.intro = text,
        Edit::Marks { line, marks } => {
            notes(tree, &line)?.marks = read_marks(&marks).map_err(Failure::Thrown)?
        }
        Edit::Clock { line, ms } => notes(tree, &line)?.clock_ms = whole(ms),
        Edit::Clocks { ms } => {
            let main_line = tree.game().turns().to_vec();
            for (length, ms) in (1..=main_line.len()).zip(ms) {
                tree.notes_mut(&main_line[..length])?.clock_ms = whole(ms);
            }
        }
        Edit::Tag { name, value } => set_tag(tags, &name, value.as_deref()),
        Edit::Game { game } => tree.set_game(game.replay().map_err(Failure::Thrown)?),
    }
    Ok(())
}

fn turns(line: &[String]) -> Result<Vec<Turn>, TreeError> {
    let turns = line.iter().map(|turn| turn.parse::<Turn>()).collect::<Result<_, _>>();
    turns.map_err(|unreadable| TreeError::IllegalTurn(unreadable.into()))
}

fn notes<'a>(tree: &'a mut GameTree, line: &[String]) -> Result<&'a mut Notes, TreeError> {
    tree.notes_mut(&turns(line)?)
}

fn read_marks(names: &[String]) -> Result<Vec<Mark>, Error> {
    let marks = names.iter().map(|name| Mark::from_name(name)).collect::<Option<_>>();
    marks.ok_or_else(|| error("a mark is one of ! ? !! ?? !? ?! or $0 to $255"))
}

fn whole(ms: Option<f64>) -> Option<u32> {
    ms.filter(|ms| ms.is_finite()).map(|ms| ms.round() as u32)
}

fn set_tag(tags: &mut Vec<(String, String)>, name: &str, value: Option<&str>) {
    let is_named = |tag: &(String, String)| tag.0.eq_ignore_ascii_case(name);
    let place = tags.iter().position(is_named).unwrap_or(tags.len());
    tags.retain(|tag| !is_named(tag));
    if let Some(value) = value {
        tags.insert(place, (name.into(), value.chars().map(|c| c.max(' ')).collect()));
    }
}
