use crate::{Bitboard, Board, BySide, EndReason, Junction, Outcome, Rules, Side, Step, Turn};

/// The cows that each side starts with.
pub const COWS_PER_SIDE: u8 = 12;
/// The turns, both sides together, after which the ten-move rule draws.
pub const TEN_MOVE_TURNS: u8 = 20;
/// The turns, both sides together, after which the fifty-move rule draws.
pub const FIFTY_MOVE_TURNS: u8 = 100;

/// The smallest herd that plays on.
pub(crate) const LAST_HERD: u8 = 3;

/// What a side does on its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
pub enum Action {
    /// It places a cow from its hand.
    Place,
    /// It slides a cow along a link.
    Slide,
    /// It moves a cow to any empty junction.
    Fly,
}

/// A valid state of play with its rules, in 32 bytes. It knows every end but repetition, which needs
/// a [`Game`](crate::Game).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) cows: BySide<Bitboard>,
    pub(crate) spent: Bitboard,
    /// Both hands together. The sides place in turn, so light holds the odd cow.
    pub(crate) unplaced: u8,
    pub(crate) herds: BySide<u8>,
    pub(crate) bans: BySide<Option<Step>>,
    pub(crate) to_move: Side,
    pub(crate) quiet_turns: u8,
    pub(crate) ten_move_turns: u8,
    pub(crate) rules: Rules,
}

impl Position {
    /// The empty board, with dark to move.
    pub const fn new(rules: Rules) -> Position {
        Position {
            cows: BySide::new(Bitboard::EMPTY, Bitboard::EMPTY),
            spent: Bitboard::EMPTY,
            unplaced: 2 * COWS_PER_SIDE,
            herds: BySide::new(COWS_PER_SIDE, COWS_PER_SIDE),
            bans: BySide::new(None, None),
            to_move: Side::Dark,
            quiet_turns: 0,
            ten_move_turns: 0,
            rules,
        }
    }

    /// The rules in force.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The board in use.
    #[inline]
    pub const fn board(&self) -> Board {
        self.rules.board
    }

    /// The side whose turn it is.
    #[inline]
    pub const fn to_move(&self) -> Side {
        self.to_move
    }

    /// The cows that `side` has on the board.
    #[inline]
    pub fn cows(&self, side: Side) -> Bitboard {
        self.cows[side]
    }

    /// The spent cows of both sides.
    #[inline]
    pub const fn spent(&self) -> Bitboard {
        self.spent
    }

    /// The junctions with no cow.
    #[inline]
    pub fn empty(&self) -> Bitboard {
        self.board().junctions() - (self.cows[Side::Dark] | self.cows[Side::Light])
    }

    /// How many cows `side` has yet to place.
    #[inline]
    pub fn hand(&self, side: Side) -> u8 {
        (self.unplaced + side as u8) / 2
    }

    /// How many cows `side` has on the board and in hand.
    #[inline]
    pub fn herd(&self, side: Side) -> u8 {
        self.herds[side]
    }

    /// The step that `side` may not make on its next turn if it would complete a row.
    #[inline]
    pub fn pending_ban(&self, side: Side) -> Option<Step> {
        self.bans[side]
    }

    /// Slides and flights since the last shot or placement; see [`FIFTY_MOVE_TURNS`].
    #[inline]
    pub const fn quiet_turns(&self) -> u8 {
        self.quiet_turns
    }

    /// The turns counted so far towards [`TEN_MOVE_TURNS`].
    #[inline]
    pub const fn ten_move_turns(&self) -> u8 {
        self.ten_move_turns
    }

    /// The turns left, both sides together, while the ten-move count runs.
    #[inline]
    pub fn ten_move_turns_left(&self) -> Option<u8> {
        let runs = self.rules.ten_move_draw
            && self.unplaced == 0
            && Side::ALL.iter().any(|&side| self.herds[side] == LAST_HERD);
        runs.then_some(TEN_MOVE_TURNS.saturating_sub(self.ten_move_turns))
    }

    /// The turns left, both sides together, before the fifty-move draw, once the hands are empty.
    pub fn fifty_move_turns_left(&self) -> Option<u8> {
        (self.unplaced == 0).then_some(FIFTY_MOVE_TURNS.saturating_sub(self.quiet_turns))
    }

    /// How many cows of `side`, on the board and in hand, are not spent.
    pub fn fresh(&self, side: Side) -> u8 {
        self.hand(side) + (self.cows[side] - self.spent).len() as u8
    }

    /// Whether `side` has shots enough left to bring the enemy down to two cows. If not, it never will
    /// have, and only a blockade can win for it. The draw counts are left out of the reckoning.
    pub fn can_win_by_shooting(&self, side: Side) -> bool {
        let needed = self.herds[!side].saturating_sub(LAST_HERD - 1);
        // A placement that shoots needs two cows on the board before it.
        let free_shots = self.hand(side).min(self.herds[side].saturating_sub(2));
        let shots = self.fresh(side) + if self.rules.placement_spends { 0 } else { free_shots };
        self.herds[side] >= LAST_HERD && (!self.rules.one_shot_per_cow || shots >= needed)
    }

    /// What `side` does on its next turn.
    #[inline]
    pub fn action(&self, side: Side) -> Action {
        if self.hand(side) > 0 {
            Action::Place
        } else if self.rules.flying && self.herds[side] == LAST_HERD {
            Action::Fly
        } else {
            Action::Slide
        }
    }

    /// How the game has ended here, if it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        let loss = Some(!self.to_move);
        let (winner, reason) = if self.herds[self.to_move] < LAST_HERD {
            (loss, EndReason::TwoCows)
        } else if !self.has_step() {
            if self.rules.full_board_draws && self.empty().is_empty() {
                (None, EndReason::FullBoard)
            } else {
                (loss, EndReason::Blocked)
            }
        } else if self.ten_move_turns >= TEN_MOVE_TURNS {
            (None, EndReason::TenMoves)
        } else if self.quiet_turns >= FIFTY_MOVE_TURNS {
            (None, EndReason::FiftyMoves)
        } else {
            return None;
        };
        Some(Outcome { winner, reason })
    }

    /// Whether the two count as one position for repetition: the draw counts may differ.
    #[inline]
    pub fn repeats(&self, other: &Position) -> bool {
        self.cows == other.cows && self.identity() == other.identity()
    }

    /// A well-mixed hash of what [`repeats`](Position::repeats) compares: cows, spent marks, hands,
    /// side to move and pending bans. It leaves out the rules and the draw counts.
    #[inline]
    pub fn key(&self) -> u64 {
        let (cows, rest) = self.identity();
        let mixed = cows.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = (mixed ^ mixed >> 32 ^ rest).wrapping_mul(0xd6e8_feb8_6659_fd93);
        let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
        mixed ^ mixed >> 32
    }

    #[inline]
    fn identity(&self) -> (u64, u64) {
        let of = |side| u64::from(self.cows[side].0) | u64::from(self.hand(side)) << 25;
        let ban = |side| self.bans[side].map_or(0, |ban: Step| (ban.from as u64) << 5 | ban.to as u64);
        (
            of(Side::Dark) | of(Side::Light) << 30 | (self.to_move as u64) << 60,
            u64::from(self.spent.0) | ban(Side::Dark) << 32 | ban(Side::Light) << 42,
        )
    }

    /// The position after a turn that is known to be legal, such as a generated one.
    ///
    /// An illegal turn gives a meaningless position, but no panic.
    #[inline]
    #[must_use]
    pub fn after(&self, turn: Turn) -> Position {
        let mut next = *self;
        next.play_unchecked(turn);
        next
    }

    /// Becomes the position [`after`](Position::after) `turn`. A search that keeps its positions in
    /// place is quicker this way.
    #[inline(always)]
    #[doc(hidden)]
    pub fn play_unchecked(&mut self, turn: Turn) {
        let (us, them) = (self.to_move, !self.to_move);
        let (to, before) = (turn.to(), self.cows[us]);
        self.to_move = them;
        self.bans[us] = None;
        self.cows[us] = before | to.bit();
        match turn.from() {
            None => self.unplaced = self.unplaced.saturating_sub(1),
            Some(from) => {
                self.cows[us] = (before | to.bit()) - from.bit();
                if self.spent.contains(from) {
                    self.spent ^= from.bit() | to.bit();
                }
                if self.rules.move_back_ban
                    && self.board().closing(self.cows[us]).contains(to)
                    && self.board().closing(before).contains(from)
                {
                    self.bans[us] = Some(Step { from: to, to: from });
                }
                self.quiet_turns = self.quiet_turns.saturating_add(1);
                if (self.herds[us] == LAST_HERD || self.herds[them] == LAST_HERD) && self.rules.ten_move_draw
                {
                    self.ten_move_turns = self.ten_move_turns.saturating_add(1);
                }
            }
        }
        if let Some(shot) = turn.shot() {
            self.shoot(to, shot, turn.from().is_none());
        }
    }

    /// Takes the cow on `shot` from the side that is now to move.
    #[inline]
    fn shoot(&mut self, shooter: Junction, shot: Junction, by_placement: bool) {
        let victim = self.to_move;
        self.cows[victim] = self.cows[victim] - shot.bit();
        self.herds[victim] = self.herds[victim].saturating_sub(1);
        self.spent = self.spent - shot.bit();
        if self.rules.one_shot_per_cow && (self.rules.placement_spends || !by_placement) {
            self.spent |= shooter.bit();
        }
        self.quiet_turns = 0;
        if self.rules.shot_restarts_ten_moves {
            self.ten_move_turns = 0;
        }
    }
}
