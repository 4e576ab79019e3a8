//! A chat, in which each line has a sender and perhaps a time. What is not about a turn is private, and
//! is left out.

use super::{labels, list};
use crate::IllegalTurn;
use crate::record::line::Mover;
use crate::record::signs;
use crate::record::transcriber::Transcriber;
use crate::record::verdict::Verdict;
use crate::record::words::{Census, heads_game, is_turn, resembles_turn, starts_with_turn, words};
use crate::text::{is_dash, is_space};
use crate::turn::is_shot_mark;

enum Message<'a> {
    From(&'a str, &'a str),
    /// A line of the app's own: it has a time and no sender.
    Notice,
    /// A further line of the message before.
    Continued(&'a str),
}

pub fn is_chat(text: &str) -> bool {
    let with_turns = text.split(['\n']).filter(|line| match message(line) {
        Message::From(sender, text) => {
            let is_timed = after_time(line).is_some();
            // Without a time, the sender could be a label such as "Move 2" or "Dark".
            let is_label = sender.contains(|c: char| c.is_ascii_digit() || c == '{')
                && !sender.starts_with("Player")
                || matches!(Mover::named(sender), Mover::Side(_));
            if is_timed { starts_with_turn(text) } else { !is_label && is_turn(text) }
        }
        _ => false,
    });
    with_turns.take(2).count() == 2
}

pub fn read(text: &str, out: &mut Transcriber) {
    for (line, text) in (1..).zip(text.split(['\n'])) {
        let said = match message(text) {
            Message::Notice => continue,
            Message::From(label, value)
                if let Some(tag) =
                    labels::tag(label, value).filter(|&tag| tag == "Rules" || tag == "Result") =>
            {
                out.label(tag, value, line);
                continue;
            }
            Message::From(sender, said) => {
                out.game.main.mover = Some(Mover::named(sender));
                said
            }
            Message::Continued(said) => said,
        };
        read_message(said.trim_matches(is_space), line, out);
    }
}

fn read_message(said: &str, line: usize, out: &mut Transcriber) {
    let (label, value) = said.split_once([':']).unwrap_or_default();
    if let Some(tag) = labels::tag(label, value).filter(|&tag| tag == "Rules" || tag == "Result") {
        return out.label(tag, value.trim_matches(is_space), line);
    }
    // Any other verdict may be an offer or a boast.
    let resigns = Verdict::read(said).is_some_and(|verdict| verdict.is_resignation());
    if out.result(said, line) || resigns && out.verdict(said, line) || said.starts_with("http") {
        return;
    }
    if heads_game(said) && out.has_turns() {
        let sender = out.game.main.mover.take();
        out.next_game();
        out.game.main.mover = sender;
    }
    let is_about_turn =
        |word: &&str| resembles_turn(word.trim_start_matches(is_shot_mark)) || starts_with_turn(word);
    let Some(named) = words(said).find(is_about_turn) else { return };
    // The turns end where the talk begins.
    let is_talk = |word: &&str| {
        let is_foreign = !word.is_ascii() && word.len() > 3 && signs::mark(word).is_none();
        is_foreign && !is_about_turn(word) || Census::of(word).prose > 0
    };
    let talk_at =
        words(said).find(is_talk).map_or(said.len(), |word| word.as_ptr().addr() - said.as_ptr().addr());
    let (turns, talk) = said.split_at(talk_at);
    // "I meant b2" or "why not b2?" may or may not be a turn.
    if !words(turns).any(|word| is_about_turn(&word)) || words(talk).any(|word| is_about_turn(&word)) {
        return out.fail(out.bad_turn(
            IllegalTurn::Unreadable,
            if talk.is_empty() { named } else { said },
            line,
        ));
    }
    list::read_turns(turns, line, out);
    out.game.main.remark(' ', talk);
}

fn message(line: &str) -> Message<'_> {
    let timed = after_time(line);
    match timed.unwrap_or(line).split_once([':']) {
        Some((sender, text)) if text.is_empty() || text.starts_with(is_space) || timed.is_some() => {
            Message::From(sender.trim_matches(is_space), text.trim_matches(is_space))
        }
        _ if timed.is_some_and(|text| !starts_with_turn(text)) => Message::Notice,
        _ => Message::Continued(timed.unwrap_or(line)),
    }
}

/// What follows `[2026/03/14, 10:01:05]` or `3/14/26, 10:01 PM -`.
fn after_time(line: &str) -> Option<&str> {
    let line = line.trim_start_matches(is_space);
    let (time, rest) = match line.strip_prefix('[') {
        Some(inside) => inside.split_once([']'])?,
        None => {
            let mut dashes =
                line.char_indices().take(40).filter(|&(at, c)| is_dash(c) && line[..at].ends_with(is_space));
            let (at, dash) = dashes.next()?;
            (&line[..at], &line[at + dash.len_utf8()..])
        }
    };
    let has_clock = time
        .as_bytes()
        .windows(4)
        .any(|four| matches!(four, [b'0'..=b'9', b':' | b'.' | b'h', b'0'..=b'9', b'0'..=b'9']));
    (has_clock && time.starts_with(|c: char| c.is_ascii_digit())).then_some(rest)
}
