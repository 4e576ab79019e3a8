//! Writes the opening books that `web/core/book` reads.
//!
//! A book is JSON. It names the board's `junctions` and lists their `symmetries`. A chapter holds the
//! positions with so many cows `placed`, and so many `dark` and `light` ones on the board. `herds` are the
//! sets of the side with more cows (dark, if equal), as bit masks, one for each class under symmetry. For
//! each of them, `values` runs through every set of the other side's cows in ascending order. A character
//! is 40 plus a number. If `nodes` is null, the number holds four values for the side to move in base
//! three, lowest first: 0 lost, 1 drawn, 2 won. Otherwise it is 40 plus an estimate in tenths of a cow.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::PathBuf;

use morabaraba::{Bitboard, BySide, COWS_PER_SIDE, Game, Junction, Position, RuleSet, Rules, Side, Symmetry};
use morabaraba_engine::{Engine, Limit, Thought, family};
use morabaraba_solver::{Error, Tables, openings};
use serde_json::json;

const VERSION: u32 = 1;
/// One turn more would take either proved book past 100 KB.
const TOURNAMENT_TURNS: usize = 6;
const SESOTHO_TURNS: usize = 5;
const ESTIMATED_TURNS: usize = 3;
/// A character is this plus a number below 81: four values in base three, or one estimate.
const FIRST_CHARACTER: u8 = b'(';
const VALUES_PER_CHARACTER: usize = 4;
const LEVEL_ESTIMATE: i32 = 40;
const HUNDREDTHS_PER_STEP: i32 = 10;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    folder: super::Folder,
    /// Where to write the books
    #[arg(long, value_name = "FOLDER", default_value = "web/core/book")]
    out: PathBuf,
    /// Write only this rule set's book [default: that of the tables, and one-shot, which needs none]
    #[arg(long)]
    rules: Option<Rules>,
    /// The positions to search for each estimate
    #[arg(long, default_value_t = 100_000)]
    nodes: u64,
}

pub fn run(arguments: Arguments) -> crate::Result {
    let sets = match arguments.rules {
        Some(rules) => vec![rules.rule_set().ok_or("house rules have no book")?],
        None => vec![family(arguments.folder.open()?.variant().rules()), RuleSet::OneShot],
    };
    for set in sets {
        let book = match set {
            RuleSet::Tournament => proved(&arguments.folder.open()?, set.rules(), TOURNAMENT_TURNS)?,
            RuleSet::Sesotho => proved(&arguments.folder.open()?, set.rules(), SESOTHO_TURNS)?,
            _ => estimated(set.rules(), arguments.nodes),
        };
        let (path, text) = (arguments.out.join(format!("{}.json", set.name())), format!("{book}\n"));
        std::fs::write(&path, &text).map_err(|cause| format!("{}: {cause}", path.display()))?;
        eprintln!("{}: {} bytes", path.display(), text.len());
    }
    Ok(())
}

fn proved(tables: &Tables, rules: Rules, turns: usize) -> Result<serde_json::Value, Error> {
    // Tables of other rules, or unfinished ones, are refused before the long part.
    tables.value(&Position::new(rules))?;
    let mut book = Vec::new();
    for chapter in chapters(rules, turns) {
        let values: Vec<u8> = chapter
            .positions()
            .map(|position| Ok(tables.value(&position)? as u8))
            .collect::<Result<_, Error>>()?;
        let digits = values.chunks(VALUES_PER_CHARACTER);
        book.push(chapter.written(digits.map(|digits| digits.iter().rfold(0, |sum, digit| sum * 3 + digit))));
    }
    Ok(bound(rules, None, book))
}

fn estimated(rules: Rules, nodes: u64) -> serde_json::Value {
    let mut estimates = Estimates { engine: Engine::new(), nodes, known: HashMap::new() };
    let book = chapters(rules, ESTIMATED_TURNS).into_iter().map(|chapter| {
        chapter.written(chapter.positions().map(|position| {
            let steps = (f64::from(estimates.of(&position)) / f64::from(HUNDREDTHS_PER_STEP)).round() as i32;
            (steps.clamp(-LEVEL_ESTIMATE, LEVEL_ESTIMATE) + LEVEL_ESTIMATE) as u8
        }))
    });
    bound(rules, Some(nodes), book.collect())
}

fn bound(rules: Rules, nodes: Option<u64>, chapters: Vec<serde_json::Value>) -> serde_json::Value {
    let junctions = || rules.board.junctions().into_iter();
    let images = |symmetry: Symmetry| junctions().map(|at| symmetry.junction(at).index()).collect::<Vec<_>>();
    json!({
        "version": VERSION,
        "nodes": nodes,
        "junctions": junctions().map(Junction::name).collect::<Vec<_>>(),
        "symmetries": Symmetry::all(rules.board).map(images).collect::<Vec<_>>(),
        "chapters": chapters,
    })
}

/// Searches of the book's last positions, and minimax from there, so that the book agrees with itself.
struct Estimates {
    engine: Engine,
    nodes: u64,
    known: HashMap<Option<[u32; 2]>, i32>,
}

impl Estimates {
    fn of(&mut self, position: &Position) -> i32 {
        let image = |symmetry: Symmetry| Side::ALL.map(|side| symmetry.bitboard(position.cows(side)).bits());
        let key = Symmetry::all(position.board()).map(image).min();
        if let Some(&score) = self.known.get(&key) {
            return score;
        }
        let score = if placed(position) < ESTIMATED_TURNS {
            position.legal_turns().iter().map(|&turn| -self.of(&position.after(turn))).max().unwrap_or(0)
        } else {
            let thought =
                Thought::analyse(&Game::from_position(*position), Limit::NONE.with_nodes(self.nodes), false);
            thought.finish(&mut self.engine, &|| 0.0).score.hundredths()
        };
        self.known.insert(key, score);
        score
    }
}

fn placed(position: &Position) -> usize {
    usize::from(2 * COWS_PER_SIDE - position.hand(Side::Dark) - position.hand(Side::Light))
}

/// The positions with the same numbers of cows in hand and on the board.
struct Chapter {
    example: Position,
    /// The side with more cows on the board, or else dark.
    larger: Side,
    /// That side's cows in the openings, each set as the least of its images.
    herds: BTreeSet<u32>,
}

fn chapters(rules: Rules, most_turns: usize) -> Vec<Chapter> {
    let mut chapters = BTreeMap::new();
    for position in openings(rules, most_turns).into_iter().skip(1).map(|opening| opening.position) {
        let [dark, light] = Side::ALL.map(|side| position.cows(side).len());
        let larger = if light > dark { Side::Light } else { Side::Dark };
        let chapter = chapters.entry((placed(&position), dark, light));
        let chapter =
            chapter.or_insert_with(|| Chapter { example: position, larger, herds: BTreeSet::new() });
        let images =
            Symmetry::all(rules.board).map(|symmetry| symmetry.bitboard(position.cows(larger)).bits());
        chapter.herds.extend(images.min());
    }
    chapters.into_values().collect()
}

impl Chapter {
    /// For each herd, every place for the other side's cows, in ascending order of their sets.
    fn positions(&self) -> impl Iterator<Item = Position> {
        self.herds.iter().flat_map(move |&herd| {
            let herd = Bitboard::from_bits(herd);
            let free = self.example.board().junctions() - herd;
            subsets(free, self.example.cows(!self.larger).len()).into_iter().map(move |others| {
                let mut setup = self.example.setup();
                setup.cows = BySide::from_fn(|side| if side == self.larger { herd } else { others });
                setup.position(self.example.rules()).expect("the counts are those of an opening")
            })
        })
    }

    fn written(&self, numbers: impl Iterator<Item = u8>) -> serde_json::Value {
        json!({
            "placed": placed(&self.example),
            "dark": self.example.cows(Side::Dark).len(),
            "light": self.example.cows(Side::Light).len(),
            "herds": self.herds,
            "values": numbers.map(|number| char::from(FIRST_CHARACTER + number)).collect::<String>(),
        })
    }
}

fn subsets(junctions: Bitboard, size: u32) -> Vec<Bitboard> {
    if size == 0 {
        return vec![Bitboard::EMPTY];
    }
    let ending_at = |last: Junction| {
        let lower = junctions & Bitboard::from_bits(last.bit().bits() - 1);
        subsets(lower, size - 1).into_iter().map(move |rest| rest | last.bit())
    };
    junctions.into_iter().flat_map(ending_at).collect()
}
