//! A game with its side lines and notes.

mod edit;
mod error;
mod notes;

use alloc::vec;
use alloc::vec::Vec;

pub use error::TreeError;
pub(crate) use notes::append;
pub use notes::{Mark, Notes};

use crate::limits::{MAX_DEPTH, MAX_TURNS};
use crate::{Game, Turn};

/// A game with its side lines and notes. A *line*, the turns from the start, names a node.
///
/// ```
/// use morabaraba::{Record, Turn};
///
/// let mut record: Record = "1. b2 d6 2. e5".parse()?;
/// let line: [Turn; 2] = ["b2".parse()?, "f6".parse()?];
/// let mut tree = record.tree();
/// tree.add_line(&line)?;
/// tree.notes_mut(&line)?.comment = "Safer.".into();
/// record.set_tree(&tree)?;
/// assert!(record.to_string().contains("1. b2 d6 (1... f6 {Safer.})\n2. e5"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameTree {
    /// The main line. It runs along first children, and side lines may go on past its end.
    game: Game,
    /// A list and not boxes, so that no walk or drop recurses along a line. Parents come first.
    nodes: Vec<Node>,
}

/// The start of a game or one turn, in a [`GameTree`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Node {
    /// The turn that leads here; `None` at the start.
    pub turn: Option<Turn>,
    /// The index of the node before; `None` at the start.
    pub parent: Option<usize>,
    /// The indices of the turns that follow. The first continues the line.
    pub children: Vec<usize>,
    /// What is said about the turn.
    pub notes: Notes,
}

impl GameTree {
    /// A tree with `game` as its only line.
    pub fn new(game: Game) -> GameTree {
        let mut tree = GameTree { game: Game::from_position(*game.start()), nodes: vec![Node::default()] };
        tree.lead_with(game);
        tree
    }

    /// The main line, with its end.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Every node, the start first. An edit may renumber them.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The index of the node at the end of `line`.
    pub fn find(&self, line: &[Turn]) -> Option<usize> {
        line.iter().try_fold(0, |node, &turn| self.child(node, turn))
    }

    /// The notes at the end of `line`, to change.
    pub fn notes_mut(&mut self, line: &[Turn]) -> Result<&mut Notes, TreeError> {
        let node = self.find(line).ok_or(TreeError::NoSuchLine)?;
        Ok(self.notes_at(node))
    }

    pub(crate) fn notes_at(&mut self, node: usize) -> &mut Notes {
        &mut self.nodes[node].notes
    }

    fn child(&self, node: usize, turn: Turn) -> Option<usize> {
        self.nodes[node].children.iter().copied().find(|&child| self.nodes[child].turn == Some(turn))
    }

    /// The child of `node` for a turn that is known to be legal. A new one comes last.
    pub(crate) fn branch(&mut self, node: usize, turn: Turn) -> usize {
        self.child(node, turn).unwrap_or_else(|| {
            let child = self.nodes.len();
            self.nodes.push(Node { turn: Some(turn), parent: Some(node), ..Node::default() });
            self.nodes[node].children.push(child);
            child
        })
    }

    /// The node that the main line ends on.
    pub(crate) fn main_end(&self) -> usize {
        self.find(self.game.turns()).unwrap_or_default()
    }

    fn opens_line(&self, node: usize, main_end: usize) -> bool {
        let parent = self.nodes[node].parent;
        parent.is_some_and(|parent| parent == main_end || self.nodes[parent].children.first() != Some(&node))
    }

    pub(crate) fn check_limits(&self) -> Result<(), TreeError> {
        if self.nodes.len() > MAX_TURNS + 1 {
            return Err(TreeError::TooLarge);
        }
        let (mut depths, main_end) = (Vec::new(), self.main_end());
        for (index, node) in self.nodes.iter().enumerate() {
            let depth = node.parent.map_or(0, |parent| depths[parent])
                + usize::from(self.opens_line(index, main_end));
            if depth > MAX_DEPTH {
                return Err(TreeError::TooDeep);
            }
            depths.push(depth);
        }
        Ok(())
    }

    /// Renumbers the nodes depth first and drops those cut off, so that equal trees compare equal.
    fn tidy(&mut self) {
        let (mut nodes, main_end) = (Vec::<Node>::new(), self.main_end());
        let mut waiting = vec![(0, None::<usize>)];
        while let Some((old, parent)) = waiting.pop() {
            let (index, node) = (nodes.len(), &self.nodes[old]);
            let mut notes = node.notes.tidied(self.opens_line(old, main_end));
            match parent {
                Some(parent) => nodes[parent].children.push(index),
                None => (notes.marks, notes.clock_ms) = (Vec::new(), None),
            }
            nodes.push(Node { turn: node.turn, parent, children: Vec::new(), notes });
            waiting.extend(node.children.iter().rev().map(|&child| (child, Some(index))));
        }
        self.nodes = nodes;
    }

    /// What the tree adds to its game: the main line stops after its last note or branch.
    pub(crate) fn annotated_part(&self) -> Option<GameTree> {
        let mut part = self.clone();
        part.tidy();
        part.shorten(0, |notes| *notes == Notes::default());
        part.tidy();
        (part.nodes != [Node::default()]).then_some(part)
    }
}
