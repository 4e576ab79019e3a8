//! The fields of a link. Links that people have sent depend on every width and order here.

use super::symbols::{Reader, Writer};
use crate::{Bitboard, Concession, Game, Junction, Rules, Setup, Side, Step, Turn};

const ID_BITS: u32 = 32;
/// The fifty-move rule ends every game within 2,000 turns.
const COUNT_BITS: u32 = 12;
const SET_BITS: u32 = 25;
const JUNCTION_BITS: u32 = 5;
const HAND_BITS: u32 = 4;
const DRAW_COUNT_BITS: u32 = 7;

/// A game on its way to the other player. `to_string` gives its code, and `parse` finds the code in an
/// address or a whole message.
///
/// ```
/// use morabaraba::{Game, Link, Rules, Side};
///
/// let mut game = Game::new(Rules::SESOTHO);
/// game.play("d4".parse()?)?;
/// let link = Link::new(game, 7, Side::Dark);
/// assert_eq!(format!("Your turn (https://example.org/#{link})!").parse(), Ok(link));
/// # Ok::<(), morabaraba::IllegalTurn>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The whole game so far.
    pub game: Game,
    /// The same in every link of one game, so that a device can tell which game a link continues.
    pub id: u32,
    /// The side that sent the link.
    pub sender: Side,
    /// The sender offers a draw.
    pub draw_offered: bool,
}

/// The versions differ only in the room that they have for rules and concessions.
pub struct Version {
    pub number: u32,
    rules_bits: u32,
    concession_bits: u32,
}

const CURRENT: Version = Version { number: 2, rules_bits: 14, concession_bits: 4 };
/// Every version that is read.
pub const VERSIONS: [Version; 2] = [Version { number: 1, rules_bits: 9, concession_bits: 2 }, CURRENT];
pub const VERSION_BITS: u32 = 5;

fn concession_number(game: &Game) -> u32 {
    let index = Concession::ALL.iter().position(|&known| Some(known) == game.concession());
    index.map_or(0, |index| index as u32 + 1)
}

pub fn write(out: &mut Writer, link: &Link) {
    let game = &link.game;
    out.put(CURRENT.number, VERSION_BITS);
    out.put(link.id, ID_BITS);
    out.flag(link.sender == Side::Light);
    out.flag(link.draw_offered);
    out.put(game.rules().number() as u32, CURRENT.rules_bits);
    out.flag(game.custom_start().is_some());
    if let Some(start) = game.custom_start() {
        write_setup(out, &start.setup());
    }
    out.put(game.turns().len() as u32, COUNT_BITS);
    for (position, &turn) in game.earlier_positions().iter().zip(game.turns()) {
        let legal = position.legal_turns();
        out.put(rank(turn, &legal), rank_bits(&legal));
    }
    out.put(concession_number(game), CURRENT.concession_bits);
}

pub fn read(input: &mut Reader, version: &Version) -> Option<Link> {
    let (id, sender, draw_offered) = (input.take(ID_BITS)?, read_side(input)?, input.flag()?);
    let rules = Rules::from_number(input.take(version.rules_bits)? as usize)?;
    let start = if input.flag()? { read_setup(input)? } else { Setup::default() };
    let mut game = Game::from_position(start.position(rules).ok()?);
    for _ in 0..input.take(COUNT_BITS)? {
        let legal = game.legal_turns();
        let wanted = input.take(rank_bits(&legal))?;
        game.play(*legal.iter().find(|&&turn| rank(turn, &legal) == wanted)?).ok()?;
    }
    if let Some(index) = input.take(version.concession_bits)?.checked_sub(1) {
        game.concede(*Concession::ALL.get(index as usize)?).ok()?;
    }
    input.is_finished().then_some(Link { game, id, sender, draw_offered })
}

/// A turn's place among the legal ones when they are ordered by junction, however they were generated.
fn rank(turn: Turn, legal: &[Turn]) -> u32 {
    let order = |turn: Turn| (turn.from(), turn.to(), turn.shot());
    legal.iter().filter(|&&other| order(other) < order(turn)).count() as u32
}

fn rank_bits(legal: &[Turn]) -> u32 {
    legal.len().next_power_of_two().trailing_zeros()
}

fn write_setup(out: &mut Writer, setup: &Setup) {
    for side in Side::ALL {
        out.put(setup.cows[side].bits(), SET_BITS);
        out.put(setup.hands[side].into(), HAND_BITS);
        out.flag(setup.bans[side].is_some());
        if let Some(Step { from, to }) = setup.bans[side] {
            out.put(from as u32, JUNCTION_BITS);
            out.put(to as u32, JUNCTION_BITS);
        }
    }
    out.put(setup.spent.bits(), SET_BITS);
    out.flag(setup.to_move == Side::Light);
    out.put(setup.quiet_turns.into(), DRAW_COUNT_BITS);
    out.put(setup.ten_move_turns.into(), DRAW_COUNT_BITS);
}

fn read_setup(input: &mut Reader) -> Option<Setup> {
    let mut setup = Setup::default();
    for side in Side::ALL {
        setup.cows[side] = Bitboard::from_bits(input.take(SET_BITS)?);
        setup.hands[side] = input.take(HAND_BITS)? as u8;
        if input.flag()? {
            setup.bans[side] = Some(Step { from: read_junction(input)?, to: read_junction(input)? });
        }
    }
    setup.spent = Bitboard::from_bits(input.take(SET_BITS)?);
    setup.to_move = read_side(input)?;
    setup.quiet_turns = input.take(DRAW_COUNT_BITS)? as u8;
    setup.ten_move_turns = input.take(DRAW_COUNT_BITS)? as u8;
    Some(setup)
}

fn read_side(input: &mut Reader) -> Option<Side> {
    Some(if input.flag()? { Side::Light } else { Side::Dark })
}

fn read_junction(input: &mut Reader) -> Option<Junction> {
    Junction::from_index(input.take(JUNCTION_BITS)? as usize)
}
