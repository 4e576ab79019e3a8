//! Every public item of release e106626, used as a dependent crate may use it. If this file stops compiling,
//! so may theirs. Add to it at a release; never change or remove a line.

#![allow(dead_code, unreachable_patterns, reason = "compiling is the test")]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::*;
use std::str::FromStr;

use morabaraba::*;

macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            check::<$type>()
        };
    };
}

/// An open enum may gain variants. A closed one is matched in full by its users.
macro_rules! variants {
    ($type:ident, open: $($name:ident $(($inner:ty))?),+) => {
        $(const _: $(fn($inner) ->)? $type = $type::$name;)+
    };
    ($type:ident, closed: $($name:ident $({ $($field:ident: $inner:ty),+ })?),+) => {
        const _: fn($type) = |value| match value {
            $($type::$name $({ $($field),+ })? => { $($(let _: $inner = $field;)+)? })+
        };
    };
}

/// An open struct may gain fields. A closed one is built from a literal by its users.
macro_rules! fields {
    ($type:ident, open: $($field:ident: $inner:ty),+) => {
        $(const _: fn(&mut $type) -> &mut $inner = |value| &mut value.$field;)+
    };
    ($type:ident, closed: $($field:ident: $inner:ty),+) => {
        const _: fn($($inner),+) -> $type = |$($field),+| $type { $($field),+ };
    };
}

/// Calls each method from a function with its released signature.
macro_rules! methods {
    ($type:ty:) => {};
    ($type:ty: const fn $name:ident($($argument:ident: $given:ty),*) -> $result:ty; $($rest:tt)*) => {
        const _: () = { const fn call($($argument: $given),*) -> $result { <$type>::$name($($argument),*) } };
        methods!($type: $($rest)*);
    };
    ($type:ty: fn $name:ident($($argument:ident: $given:ty),*) $(-> $result:ty)?; $($rest:tt)*) => {
        const _: () = { fn call($($argument: $given),*) $(-> $result)? { <$type>::$name($($argument),*) } };
        methods!($type: $($rest)*);
    };
}

const _: fn(&Position, u32) -> u64 = perft;
implements!(&TurnList: IntoIterator);

implements!(Arrival: Copy + Debug + Eq + Send + Sync);
methods! { Arrival:
    fn action(it: &Arrival) -> Action;
    fn rows(it: &Arrival) -> impl Iterator<Item = Bitboard>;
    fn targets(it: &Arrival) -> Bitboard;
    fn targets_in_rows(it: &Arrival) -> bool;
    fn may_decline(it: &Arrival) -> bool;
    fn no_shot(it: &Arrival) -> Option<NoShot>;
}

implements!(NoShot: Copy + Debug + Eq + Hash + Send + Sync);
variants!(NoShot, open: Spent, Forfeited, Declined);
methods! { NoShot:
    const fn name(it: NoShot) -> &'static str;
}

implements!(Bitboard:
    BitAnd + BitAndAssign + BitOr + BitOrAssign + BitXor + BitXorAssign + Copy + Debug + Default +
    FromIterator<Junction> + Hash + IntoIterator + Ord + Send + Sub + Sync
);
const _: Bitboard = Bitboard::EMPTY;
methods! { Bitboard:
    const fn from_bits(bits: u32) -> Bitboard;
    const fn bits(it: Bitboard) -> u32;
    const fn len(it: Bitboard) -> u32;
    const fn is_empty(it: Bitboard) -> bool;
    const fn contains(it: Bitboard, junction: Junction) -> bool;
    const fn first(it: Bitboard) -> Option<Junction>;
}

implements!(Junctions: Clone + Debug + Iterator + Send + Sync);

implements!(Board: Copy + Debug + Eq + Hash + Send + Sync);
variants!(Board, open: Standard, Sesotho);
const _: &[Board] = Board::ALL;
methods! { Board:
    const fn name(it: Board) -> &'static str;
    fn from_name(name: &str) -> Option<Board>;
    const fn junctions(it: Board) -> Bitboard;
    const fn rows(it: Board) -> &'static [Bitboard];
    fn neighbours(it: Board, junction: Junction) -> Bitboard;
    const fn adjacent(it: Board, set: Bitboard) -> Bitboard;
    const fn closing(it: Board, cows: Bitboard) -> Bitboard;
    const fn in_rows(it: Board, cows: Bitboard) -> Bitboard;
}

implements!(Game: Clone + Debug + Eq + Send + Sync);
methods! { Game:
    fn new(rules: Rules) -> Game;
    fn from_position(start: Position) -> Game;
    fn rules(it: &Game) -> Rules;
    fn position(it: &Game) -> &Position;
    fn start(it: &Game) -> &Position;
    fn custom_start(it: &Game) -> Option<&Position>;
    fn turns(it: &Game) -> &[Turn];
    fn earlier_positions(it: &Game) -> &[Position];
    fn concession(it: &Game) -> Option<Concession>;
    fn legal_turns(it: &Game) -> TurnList;
    fn outcome(it: &Game) -> Option<Outcome>;
    fn in_play(it: &Game) -> Result<&Position, IllegalTurn>;
    fn play(it: &mut Game, turn: Turn) -> Result<(), IllegalTurn>;
    fn undo(it: &mut Game) -> bool;
    fn concede(it: &mut Game, concession: Concession) -> Result<(), IllegalTurn>;
    fn resign(it: &mut Game, side: Side) -> Result<(), IllegalTurn>;
    fn agree_draw(it: &mut Game) -> Result<(), IllegalTurn>;
    fn to_record(it: &Game, tags: &[(String, String)]) -> String;
}

implements!(IllegalTurn: Copy + Eq + Error + From<ParseTurnError> + Hash + Send + Sync);
variants!(IllegalTurn, open:
    Unreadable, GameOver, NoSuchJunction, Occupied(Junction), MustPlace, HandEmpty, NoCow(Junction),
    NotYourCow(Junction), CowIsStuck(Junction), NotLinked(Junction), MoveBackBan(Junction), NoRow,
    CowIsSpent(Junction), MustShoot, NoEnemyThere(Junction), CowIsInRow(Junction)
);
methods! { IllegalTurn:
    const fn name(it: IllegalTurn) -> &'static str;
    const fn at(it: IllegalTurn) -> Option<Junction>;
}

implements!(ImpossibleSetup: Copy + Eq + Error + Hash + Send + Sync);
variants!(ImpossibleSetup, open:
    Unreadable, NoSuchJunction, SharedJunction(Junction), TooManyCows(Side), TooFewCows(Side),
    HandsOutOfStep, SpentNotInRules, SpentWithoutCow(Junction), TooManySpent(Side), TooManyLost(Side),
    Ban(Side), DrawCount
);
methods! { ImpossibleSetup:
    const fn name(it: ImpossibleSetup) -> &'static str;
    const fn at(it: ImpossibleSetup) -> Option<Junction>;
    const fn side(it: ImpossibleSetup) -> Option<Side>;
}

implements!(Junction: Copy + Debug + Display + Hash + Ord + Send + Sync);
variants!(Junction, closed:
    A7, D7, G7, G4, G1, D1, A1, A4, B6, D6, F6, F4, F2, D2, B2, B4, C5, D5, E5, E4, E3, D3, C3, C4, D4
);
const _: [Junction; 25] = Junction::ALL;
methods! { Junction:
    const fn index(it: Junction) -> usize;
    const fn from_index(index: usize) -> Option<Junction>;
    const fn bit(it: Junction) -> Bitboard;
    const fn name(it: Junction) -> &'static str;
    fn from_name(name: &str) -> Option<Junction>;
}

implements!(Link: Clone + Debug + Display + Eq + FromStr + Send + Sync);
fields!(Link, open: game: Game, id: u32, sender: Side, draw_offered: bool);
const _: usize = Link::MAX_BYTES;
methods! { Link:
    fn new(game: Game, id: u32, sender: Side) -> Link;
}

implements!(LinkError: Copy + Eq + Error + Send + Sync);
variants!(LinkError, open: NoLink, Damaged, NewerVersion, TooLarge);
methods! { LinkError:
    const fn name(it: LinkError) -> &'static str;
}

implements!(Concession: Copy + Debug + Eq + Hash + Send + Sync);
variants!(Concession, open: Resigned(Side), DrawAgreed, TimedOut(Side), Abandoned(Side));
const _: &[Concession] = Concession::ALL;
methods! { Concession:
    const fn name(it: Concession) -> &'static str;
    fn outcome(it: Concession) -> Outcome;
}

implements!(EndReason: Copy + Debug + Eq + Hash + Send + Sync);
variants!(EndReason, open:
    TwoCows, Blocked, FullBoard, TenMoves, FiftyMoves, Repetition, Resignation, Agreement, Timeout,
    Abandonment
);
const _: &[EndReason] = EndReason::ALL;
methods! { EndReason:
    const fn name(it: EndReason) -> &'static str;
}

implements!(Outcome: Copy + Debug + Display + Eq + Hash + Send + Sync);
fields!(Outcome, closed: winner: Option<Side>, reason: EndReason);

implements!(Action: Copy + Debug + Eq + Hash + Send + Sync);
variants!(Action, closed: Place, Slide, Fly);
const _: u8 = COWS_PER_SIDE;
const _: u8 = FIFTY_MOVE_TURNS;

implements!(Position: Copy + Debug + Display + Eq + Hash + Send + Sync);
methods! { Position:
    fn legal_turns(it: &Position) -> TurnList;
    fn for_each_turn(it: &Position, visit: impl FnMut(Turn));
    fn for_each_shot(it: &Position, visit: impl FnMut(Turn));
    fn closing(it: &Position, side: Side) -> Bitboard;
    fn shooting_junctions(it: &Position, from: Option<Junction>) -> Bitboard;
    fn targets(it: &Position) -> Bitboard;
    fn banned_step(it: &Position) -> Option<Step>;
    fn play(it: &mut Position, turn: Turn) -> Result<(), IllegalTurn>;
    fn check(it: &Position, turn: Turn) -> Result<(), IllegalTurn>;
    fn arrive(it: &Position, from: Option<Junction>, to: Junction) -> Result<Arrival, IllegalTurn>;
    fn check_choice(it: &Position, from: Junction) -> Result<(), IllegalTurn>;
    const fn new(rules: Rules) -> Position;
    const fn rules(it: &Position) -> Rules;
    const fn board(it: &Position) -> Board;
    const fn to_move(it: &Position) -> Side;
    fn cows(it: &Position, side: Side) -> Bitboard;
    const fn spent(it: &Position) -> Bitboard;
    fn empty(it: &Position) -> Bitboard;
    fn hand(it: &Position, side: Side) -> u8;
    fn herd(it: &Position, side: Side) -> u8;
    fn pending_ban(it: &Position, side: Side) -> Option<Step>;
    const fn quiet_turns(it: &Position) -> u8;
    const fn ten_move_turns(it: &Position) -> u8;
    fn ten_move_turns_left(it: &Position) -> Option<u8>;
    fn fifty_move_turns_left(it: &Position) -> Option<u8>;
    fn fresh(it: &Position, side: Side) -> u8;
    fn can_win_by_shooting(it: &Position, side: Side) -> bool;
    fn action(it: &Position, side: Side) -> Action;
    fn outcome(it: &Position) -> Option<Outcome>;
    fn repeats(it: &Position, other: &Position) -> bool;
    fn key(it: &Position) -> u64;
    fn after(it: &Position, turn: Turn) -> Position;
    fn setup(it: &Position) -> Setup;
}
const _: u8 = TEN_MOVE_TURNS;

implements!(Record: Clone + Debug + Display + Eq + FromStr + Send + Sync);
fields!(Record, open: game: Game, tags: Vec<(String, String)>, stated_rules: Option<Rules>);
const _: usize = Record::MAX_BYTES;
const _: usize = Record::MAX_TURNS;
const _: usize = Record::MAX_GAMES;
const _: usize = Record::MAX_DEPTH;
methods! { Record:
    fn new(game: Game) -> Record;
    fn decode(bytes: &[u8]) -> Result<String, RecordError>;
    fn read(text: &str, choice: RulesChoice) -> Result<Record, RecordError>;
    fn read_all(text: &str, choice: RulesChoice) -> Result<Vec<Record>, RecordError>;
    fn read_list(text: &str, choice: RulesChoice) -> Result<Record, RecordError>;
    fn tree(it: &Record) -> GameTree;
    fn set_tree(it: &mut Record, tree: &GameTree) -> Result<(), TreeError>;
}

implements!(RecordError: Clone + Eq + Error + From<RecordFault> + Send + Sync);
fields!(RecordError, open:
    fault: RecordFault, line: Option<usize>, turn: Option<usize>, text: String, rules: Option<Rules>,
    missing_move: Option<usize>, missing_side: Option<Side>
);

implements!(RecordFault: Copy + Debug + Display + Eq + Send + Sync);
variants!(RecordFault, open:
    TooLarge, NotText, NoTurns, NewerVersion, UnknownRules, BadStart(ImpossibleSetup), UnclosedComment,
    SeveralGames, MissingTurns, WrongResult, IllegalTurn(IllegalTurn), WrongNumber, TooDeep, PendingShot,
    NumberedJunctions, NineMensMorris
);
methods! { RecordFault:
    const fn name(it: RecordFault) -> &'static str;
}

implements!(RulesChoice: Copy + Debug + Default + Eq + Send + Sync);
variants!(RulesChoice, open: Prefer(Rules), Require(Rules));

implements!(RuleSet: Copy + Debug + Eq + Hash + Send + Sync);
variants!(RuleSet, open: OneShot, Tournament, Sesotho);
const _: &[RuleSet] = RuleSet::ALL;
methods! { RuleSet:
    const fn rules(it: RuleSet) -> Rules;
    const fn name(it: RuleSet) -> &'static str;
}

implements!(Rules: Copy + Debug + Default + Display + Eq + FromStr + Hash + Send + Sync);
fields!(Rules, open:
    board: Board, one_shot_per_cow: bool, placement_spends: bool, optional_shot: bool,
    shoot_from_rows: bool, flying: bool, move_back_ban: bool, full_board_draws: bool,
    shot_restarts_ten_moves: bool, ten_move_draw: bool
);
const _: Rules = Rules::ONE_SHOT;
const _: Rules = Rules::TOURNAMENT;
const _: Rules = Rules::SESOTHO;
methods! { Rules:
    fn rule_set(it: Rules) -> Option<RuleSet>;
    fn get(it: Rules, switch: Switch) -> bool;
    fn set(it: &mut Rules, switch: Switch, on: bool);
    fn combinations() -> impl Iterator<Item = Rules>;
}

implements!(Switch: Copy + Debug + Eq + Hash + Send + Sync);
variants!(Switch, open:
    OneShotPerCow, PlacementSpends, OptionalShot, ShootFromRows, Flying, MoveBackBan, FullBoardDraws,
    ShotRestartsTenMoves, TenMoveDraw
);
const _: &[Switch] = Switch::ALL;
methods! { Switch:
    const fn name(it: Switch) -> &'static str;
}

implements!(ParseRulesError: Clone + Eq + Error + Send + Sync);

implements!(Setup: Copy + Debug + Default + Display + Eq + FromStr + Hash + Send + Sync);
fields!(Setup, open:
    cows: BySide<Bitboard>, spent: Bitboard, hands: BySide<u8>, to_move: Side, bans: BySide<Option<Step>>,
    quiet_turns: u8, ten_move_turns: u8
);
methods! { Setup:
    fn position(it: &Setup, rules: Rules) -> Result<Position, ImpossibleSetup>;
}

implements!(BySide<u8>: Copy + Debug + Default + Eq + Hash + Index<Side> + IndexMut<Side> + Send + Sync);
methods! { BySide<u8>:
    const fn new(dark: u8, light: u8) -> BySide<u8>;
    fn from_fn(value: impl FnMut(Side) -> u8) -> BySide<u8>;
}

implements!(Side: Copy + Debug + Display + Hash + Not + Ord + Send + Sync);
variants!(Side, closed: Dark, Light);
const _: [Side; 2] = Side::ALL;
methods! { Side:
    const fn name(it: Side) -> &'static str;
    fn from_name(name: &str) -> Option<Side>;
}

implements!(Symmetry: Copy + Debug + Eq + Hash + Send + Sync);
methods! { Symmetry:
    fn all(board: Board) -> impl Iterator<Item = Symmetry> + Clone;
    fn junction(it: Symmetry, junction: Junction) -> Junction;
    fn bitboard(it: Symmetry, set: Bitboard) -> Bitboard;
    fn turn(it: Symmetry, turn: Turn) -> Turn;
    fn position(it: Symmetry, position: &Position) -> Position;
}

implements!(GameTree: Clone + Debug + Eq + Send + Sync);
methods! { GameTree:
    fn new(game: Game) -> GameTree;
    fn game(it: &GameTree) -> &Game;
    fn nodes(it: &GameTree) -> &[Node];
    fn find(it: &GameTree, line: &[Turn]) -> Option<usize>;
    fn add_line(it: &mut GameTree, line: &[Turn]) -> Result<(), TreeError>;
    fn add_side_line(it: &mut GameTree, line: &[Turn]) -> Result<(), TreeError>;
    fn promote(it: &mut GameTree, line: &[Turn]) -> Result<(), TreeError>;
    fn make_main(it: &mut GameTree, line: &[Turn]) -> Result<(), TreeError>;
    fn delete(it: &mut GameTree, line: &[Turn]) -> Result<(), TreeError>;
    fn set_game(it: &mut GameTree, game: Game);
}
const _: for<'a> fn(&'a mut GameTree, &[Turn]) -> Result<&'a mut Notes, TreeError> = GameTree::notes_mut;

implements!(Node: Clone + Debug + Default + Eq + Send + Sync);
fields!(Node, open: turn: Option<Turn>, parent: Option<usize>, children: Vec<usize>, notes: Notes);

implements!(Notes: Clone + Debug + Default + Eq + Send + Sync);
fields!(Notes, open: comment: String, intro: String, marks: Vec<Mark>, clock_ms: Option<u32>);

implements!(Mark: Copy + Debug + Display + Eq + Hash + Send + Sync);
const _: fn(u8) -> Mark = Mark;
methods! { Mark:
    fn from_name(name: &str) -> Option<Mark>;
}

implements!(TreeError: Copy + Eq + Error + Send + Sync);
variants!(TreeError, open: IllegalTurn(IllegalTurn), NoSuchLine, TooLarge, TooDeep);
methods! { TreeError:
    const fn name(it: TreeError) -> &'static str;
}

const _: fn(&str) -> Vec<&str> = |list| split_turns(list).collect();

implements!(ParseTurnError: Copy + Eq + Error + Send + Sync);
variants!(ParseTurnError, open: Unreadable, NoSuchJunction);

implements!(Step: Copy + Debug + Hash + Ord + Send + Sync);
fields!(Step, closed: from: Junction, to: Junction);

implements!(Turn: Copy + Debug + Display + FromStr + Hash + Ord + Send + Sync);
variants!(Turn, closed:
    Place { to: Junction, shot: Option<Junction> }, Slide { from: Junction, to: Junction,
    shot: Option<Junction> }
);
methods! { Turn:
    const fn new(from: Option<Junction>, to: Junction, shot: Option<Junction>) -> Turn;
    const fn from(it: Turn) -> Option<Junction>;
    const fn to(it: Turn) -> Junction;
    const fn shot(it: Turn) -> Option<Junction>;
    const fn with_shot(it: Turn, shot: Option<Junction>) -> Turn;
}

implements!(TurnList: Clone + Debug + Default + Deref + DerefMut + IntoIterator + Send + Sync);
const _: usize = TurnList::CAPACITY;
methods! { TurnList:
    const fn new() -> TurnList;
    fn push(it: &mut TurnList, turn: Turn);
    fn clear(it: &mut TurnList);
}

#[test]
fn the_documented_example_runs() -> Result<(), Box<dyn Error>> {
    let mut game = Game::new(Rules::TOURNAMENT);
    game.play("d2".parse()?)?;
    assert_eq!(game.play("d2".parse()?), Err(IllegalTurn::Occupied(Junction::D2)));
    assert_eq!(Record::new(game.clone()).to_string().parse::<Record>()?.game, game);
    assert_eq!(Link::new(game.clone(), 7, Side::Dark).to_string().parse::<Link>()?.game, game);
    assert_eq!((Junction::A7 as u8, Junction::D4 as u8, Side::Light as u8), (0, 24, 1));
    Ok(())
}
