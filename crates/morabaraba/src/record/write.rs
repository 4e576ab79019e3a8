//! Writing records: the tags, then a line for each move of the main line.

use alloc::string::{String, ToString};
use core::fmt::{self, Write};

use super::tags::{GameTag, VERSION, is_name, write_result};
use super::{comment, notation};
use crate::{Game, GameTree, Node, Side};

impl Game {
    /// The game as a record with no comments or side lines. Unlike [`Record`](crate::Record), it links none of the
    /// code for those, which matters on a web page.
    pub fn to_record(&self, tags: &[(String, String)]) -> String {
        let mut text = String::new();
        // Writing to a string cannot fail.
        _ = write_plain(&mut text, self, tags);
        text
    }
}

pub fn write_plain(out: &mut dyn Write, game: &Game, tags: &[(String, String)]) -> fmt::Result {
    write_tags(out, game, tags)?;
    let first = first_ply(game);
    for (ply, turn) in (first..).zip(game.turns()) {
        write_main_number(out, ply, first)?;
        write!(out, "{turn}")?;
    }
    writeln!(out, "\n{}", write_result(game.outcome()))
}

pub fn write_annotated(out: &mut dyn Write, tree: &GameTree, tags: &[(String, String)]) -> fmt::Result {
    let (game, nodes) = (tree.game(), tree.nodes());
    write_tags(out, game, tags)?;
    let (first, mut node) = (first_ply(game), &nodes[0]);
    comment::write_notes(out, '\n', &node.notes)?;
    let end = first + game.turns().len();
    for ply in first..end {
        write_main_number(out, ply, first)?;
        node = write_step(out, nodes, node, ply)?;
    }
    for &child in &node.children {
        out.write_char('\n')?;
        write_side_line(out, nodes, &nodes[child], end)?;
    }
    writeln!(out, "\n{}", write_result(game.outcome()))
}

/// Writes the turn that continues from `parent` and then its alternatives, and gives that turn's node.
fn write_step<'a>(
    out: &mut dyn Write,
    nodes: &'a [Node],
    parent: &Node,
    ply: usize,
) -> Result<&'a Node, fmt::Error> {
    let next = &nodes[parent.children[0]];
    write_turn(out, next)?;
    for &other in &parent.children[1..] {
        out.write_char(' ')?;
        write_side_line(out, nodes, &nodes[other], ply)?;
    }
    Ok(next)
}

fn write_side_line<'a>(
    out: &mut dyn Write,
    nodes: &'a [Node],
    mut node: &'a Node,
    mut ply: usize,
) -> fmt::Result {
    out.write_char('(')?;
    if !node.notes.intro.is_empty() {
        comment::write(out, &node.notes.intro, "")?;
        out.write_char(' ')?;
    }
    write_number(out, ply)?;
    write_turn(out, node)?;
    while !node.children.is_empty() {
        ply += 1;
        out.write_char(' ')?;
        if ply.is_multiple_of(2) {
            write_number(out, ply)?;
        }
        node = write_step(out, nodes, node, ply)?;
    }
    out.write_char(')')
}

fn write_turn(out: &mut dyn Write, Node { turn, notes, .. }: &Node) -> fmt::Result {
    turn.iter().try_for_each(|turn| write!(out, "{turn}"))?;
    for (index, mark) in notes.marks.iter().enumerate() {
        let gap = if index == 0 && mark.symbol().is_some() { "" } else { " " };
        write!(out, "{gap}{mark}")?;
    }
    comment::write_notes(out, ' ', notes)
}

/// Plies are counted so that dark's are even.
fn first_ply(game: &Game) -> usize {
    usize::from(game.start().to_move() == Side::Light)
}

fn write_main_number(out: &mut dyn Write, ply: usize, first: usize) -> fmt::Result {
    if ply != first && ply % 2 == 1 {
        return out.write_char(' ');
    }
    out.write_char('\n')?;
    write_number(out, ply)
}

fn write_number(out: &mut dyn Write, ply: usize) -> fmt::Result {
    write!(out, "{}{} ", ply / 2 + 1, if ply % 2 == 1 { "..." } else { "." })
}

fn write_tags(out: &mut dyn Write, game: &Game, tags: &[(String, String)]) -> fmt::Result {
    write_tag(out, GameTag::Version.name(), VERSION)?;
    write_tag(out, GameTag::Rules.name(), &game.rules().to_string())?;
    for (name, value) in tags {
        if is_name(name) && GameTag::from_name(name).is_none() && !notation::says_ring(name, value) {
            write_tag(out, name, value)?;
        }
    }
    if let Some(start) = game.custom_start() {
        write_tag(out, GameTag::Start.name(), &start.to_string())?;
    }
    write_tag(out, GameTag::Result.name(), write_result(game.outcome()))?;
    game.outcome()
        .map_or(Ok(()), |outcome| write_tag(out, GameTag::Termination.name(), outcome.reason.name()))
}

fn write_tag(out: &mut dyn Write, name: &str, value: &str) -> fmt::Result {
    write!(out, "[{name} \"")?;
    for character in value.chars() {
        if matches!(character, '"' | '\\') {
            out.write_char('\\')?;
        }
        out.write_char(if character < ' ' { ' ' } else { character })?;
    }
    out.write_str("\"]\n")
}
