//! Listing turns. Nothing here allocates.

use crate::position::LAST_HERD;
use crate::{
    Action, Bitboard, FIFTY_MOVE_TURNS, Junction, Position, Side, Step, TEN_MOVE_TURNS, Turn, TurnList,
};

impl Position {
    /// Every legal turn; none once the game has ended.
    pub fn legal_turns(&self) -> TurnList {
        let mut turns = TurnList::new();
        self.for_each_turn(|turn| turns.push(turn));
        turns
    }

    /// Calls `visit` with every legal turn, in no promised order.
    #[inline]
    pub fn for_each_turn(&self, mut visit: impl FnMut(Turn)) {
        self.generate(true, &mut visit);
    }

    /// Calls `visit` with every legal turn that shoots a cow.
    #[inline]
    pub fn for_each_shot(&self, mut visit: impl FnMut(Turn)) {
        self.generate(false, &mut visit);
    }

    #[inline]
    fn generate(&self, with_quiet: bool, visit: &mut impl FnMut(Turn)) {
        if self.herds[self.to_move] < LAST_HERD
            || self.ten_move_turns >= TEN_MOVE_TURNS
            || self.quiet_turns >= FIFTY_MOVE_TURNS
        {
            return;
        }
        let gaps = self.closing(self.to_move);
        let targets = if gaps.is_empty() { Bitboard::EMPTY } else { self.targets() };
        let mut arrive = |from: Option<Junction>, destinations: Bitboard| {
            let may_shoot = !(targets.is_empty() || (destinations & gaps).is_empty());
            let shooting =
                if may_shoot { destinations & self.shooting_junctions(from) } else { Bitboard::EMPTY };
            for to in shooting {
                for shot in targets {
                    visit(Turn::new(from, to, Some(shot)));
                }
            }
            if with_quiet {
                for to in if self.rules.optional_shot { destinations } else { destinations - shooting } {
                    visit(Turn::new(from, to, None));
                }
            }
        };
        let goals = if with_quiet { self.empty() } else { gaps };
        let movers = match self.action(self.to_move) {
            Action::Place => return arrive(None, goals),
            Action::Slide => self.cows[self.to_move] & self.board().adjacent(goals),
            Action::Fly => self.cows[self.to_move],
        };
        for from in movers {
            arrive(Some(from), self.destinations(from));
        }
    }

    /// The empty junctions that make a row with two cows of `side`.
    #[inline]
    pub fn closing(&self, side: Side) -> Bitboard {
        self.board().closing(self.cows[side]) & self.empty()
    }

    /// The junctions, empty or not, on which the side to move would earn a shot with its cow from
    /// `from`, or from the hand: none if that cow is spent.
    #[inline]
    pub fn shooting_junctions(&self, from: Option<Junction>) -> Bitboard {
        match from {
            Some(from) if self.spent.contains(from) => Bitboard::EMPTY,
            _ => self.completing(from),
        }
    }

    /// Where the side to move would complete a row with its cow from `from`, or from the hand.
    #[inline]
    pub(crate) fn completing(&self, from: Option<Junction>) -> Bitboard {
        self.board().closing(self.cows[self.to_move] - from.map_or(Bitboard::EMPTY, Junction::bit))
    }

    /// The enemy cows that the side to move may shoot when it earns a shot.
    #[inline]
    pub fn targets(&self) -> Bitboard {
        let enemies = self.cows[!self.to_move];
        let exposed = enemies - self.board().closing(enemies);
        if exposed.is_empty() && self.rules.shoot_from_rows { enemies } else { exposed }
    }

    /// Where the side to move may slide or fly its cow on `from`, once its hand is empty.
    #[inline]
    pub(crate) fn destinations(&self, from: Junction) -> Bitboard {
        let mut reach = self.empty();
        if self.action(self.to_move) != Action::Fly {
            reach &= self.board().neighbours(from);
        }
        match self.bans[self.to_move] {
            Some(ban) if ban.from == from => reach - (ban.to.bit() & self.completing(Some(from))),
            _ => reach,
        }
    }

    /// The step that the move-back ban denies the side to move right now.
    pub fn banned_step(&self) -> Option<Step> {
        self.bans[self.to_move].filter(|ban| {
            self.cows[self.to_move].contains(ban.from)
                && (self.completing(Some(ban.from)) & self.empty()).contains(ban.to)
        })
    }

    /// Whether the side to move can place or move any cow.
    #[inline]
    pub(crate) fn has_step(&self) -> bool {
        let cows = self.cows[self.to_move];
        match self.action(self.to_move) {
            Action::Place | Action::Fly => !self.empty().is_empty(),
            Action::Slide if self.bans[self.to_move].is_none() => {
                !(self.board().adjacent(cows) & self.empty()).is_empty()
            }
            Action::Slide => cows.into_iter().any(|from| !self.destinations(from).is_empty()),
        }
    }
}
