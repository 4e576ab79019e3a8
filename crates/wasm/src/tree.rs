//! Game trees, as lists of nodes.

use morabaraba::{GameTree, Side};
use serde::Serialize;
use tsify::Tsify;

/// The start of a game, or one turn of it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct TreeNode {
    /// Its place among the nodes, which an edit may change.
    index: u32,
    parent: Option<u32>,
    /// The first continues the line.
    children: Vec<u32>,
    turn: Option<String>,
    /// The side that made the turn; at the start, the side that is not to move.
    side: Side,
    /// The number of the turn's move.
    r#move: u32,
    /// How many turns lead here.
    ply: u32,
    is_main: bool,
    comment: String,
    /// The comment before the first turn of a side line.
    intro: String,
    /// Such as "!?" and "$14".
    marks: Vec<String>,
    /// The mover's time left after the turn.
    clock_ms: Option<u32>,
}

pub fn nodes(tree: &GameTree) -> Vec<TreeNode> {
    let offset = u32::from(tree.game().start().to_move() == Side::Light);
    let mut nodes: Vec<TreeNode> = Vec::new();
    for (index, node) in (0..).zip(tree.nodes()) {
        let parent = node.parent.and_then(|parent| nodes.get(parent));
        let ply = parent.map_or(0, |parent| parent.ply + 1);
        let is_main = parent.is_none_or(|parent| {
            parent.is_main && tree.game().turns().get(parent.ply as usize) == node.turn.as_ref()
        });
        nodes.push(TreeNode {
            index,
            parent: parent.map(|parent| parent.index),
            children: node.children.iter().map(|&child| child as u32).collect(),
            turn: node.turn.map(|turn| turn.to_string()),
            side: if (ply + offset) % 2 == 1 { Side::Dark } else { Side::Light },
            r#move: (ply + offset).div_ceil(2),
            ply,
            is_main,
            comment: node.notes.comment.clone(),
            intro: node.notes.intro.clone(),
            marks: node.notes.marks.iter().map(ToString::to_string).collect(),
            clock_ms: node.notes.clock_ms,
        });
    }
    nodes
}
