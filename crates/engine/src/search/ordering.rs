//! Which turn to try next: the remembered one, then shots, then blocks.

use morabaraba::Turn;

use super::frame::{Frame, Stage};

/// The listed turns of every node on the path, each with its promise.
#[derive(Default)]
pub struct Ordering {
    list: Vec<(Turn, i32)>,
}

impl Ordering {
    #[inline]
    pub fn next(&mut self, frame: &mut Frame) -> Option<Turn> {
        if frame.stage == Stage::Remembered {
            frame.stage = Stage::Unlisted;
            if frame.remembered.is_some_and(|turn| frame.position.check(turn).is_ok()) {
                return frame.remembered;
            }
        }
        if frame.stage == Stage::Unlisted {
            frame.stage = Stage::Listed;
            self.list_turns(frame);
        }
        let rest = &mut self.list[frame.next..frame.end];
        let best = (0..rest.len()).max_by_key(|&index| rest[index].1)?;
        rest.swap(0, best);
        frame.next += 1;
        Some(rest[0].0)
    }

    fn list_turns(&mut self, frame: &mut Frame) {
        let threats = frame.position.closing(!frame.position.to_move());
        self.list.truncate(frame.first);
        let add = |turn: Turn| {
            if Some(turn) != frame.remembered {
                self.list.push((
                    turn,
                    2 * i32::from(turn.shot().is_some()) + i32::from(threats.contains(turn.to())),
                ));
            }
        };
        if frame.depth > 0 {
            frame.position.for_each_turn(add)
        } else {
            frame.position.for_each_shot(add)
        }
        frame.end = self.list.len();
    }
}
