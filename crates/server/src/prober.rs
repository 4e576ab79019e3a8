//! Answers from the solver's tables, on a thread of their own, so that no live game waits for one.

use std::collections::HashMap;
use std::net::IpAddr;
use std::path::PathBuf;
use std::time::Instant;

use morabaraba::{Position, Rules, Turn};
use morabaraba_solver::{Error, Probe, Tables, Value, Variant};
use serde::Serialize;
use tokio::sync::{mpsc, oneshot};

use crate::limits::{self, Bucket};
use crate::protocol::Ms;

/// For the side to move.
#[derive(Serialize)]
pub struct Answer {
    value: String,
    turns: Vec<ValuedTurn>,
    /// The turns that a perfect player chooses among, if they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    perfect: Option<Vec<String>>,
}

#[derive(Serialize)]
struct ValuedTurn {
    turn: String,
    value: String,
}

pub enum Refusal {
    Unsolved,
    /// The address has had its share of the time.
    TooOften,
    Busy,
    TooLong,
    Failed(Error),
}

pub struct Question {
    pub position: Position,
    pub wants_perfect: bool,
    pub address: IpAddr,
}

type Job = (Question, oneshot::Sender<Result<Answer, Refusal>>);

pub struct Prober {
    pub rules: Vec<Rules>,
    jobs: mpsc::Sender<Job>,
}

impl Prober {
    pub fn start(folders: &[PathBuf]) -> Result<Prober, String> {
        let mut all = HashMap::new();
        for folder in folders {
            let refuse = |why: &dyn ToString| {
                format!("Cannot use the tables in {}: {}", folder.display(), why.to_string())
            };
            let tables = Tables::open(folder).map_err(|error| refuse(&error))?;
            let variant = tables.variant();
            if variant == Variant::Paper {
                return Err(refuse(&"nobody plays by the paper's rules, which have no draw by count"));
            }
            if all.insert(variant.rules(), tables.with_cache(limits::PROBE_CACHE_BYTES)).is_some() {
                return Err(refuse(&format!("another folder holds the {variant} rules too")));
            }
        }
        let (jobs, queue) = mpsc::channel(limits::QUEUED_PROBES);
        let rules =
            Variant::ALL.map(Variant::rules).into_iter().filter(|rules| all.contains_key(rules)).collect();
        let started = Instant::now();
        std::thread::spawn(move || work(&all, queue, || started.elapsed().as_millis() as Ms));
        Ok(Prober { rules, jobs })
    }

    pub async fn ask(&self, question: Question) -> Result<Answer, Refusal> {
        let (reply, answer) = oneshot::channel();
        self.jobs.try_send((question, reply)).map_err(|_| Refusal::Busy)?;
        answer.await.unwrap_or(Err(Refusal::Busy))
    }
}

/// An address is charged for the time that its probes take, as one may cost a thousand times another.
fn work(all: &HashMap<Rules, Tables>, mut queue: mpsc::Receiver<Job>, mut now: impl FnMut() -> Ms) {
    let mut buckets = HashMap::<IpAddr, Bucket>::new();
    while let Some((question, reply)) = queue.blocking_recv() {
        let before = now();
        buckets.retain(|_, bucket| !bucket.is_full(before));
        let bucket = buckets.entry(question.address).or_default();
        if !bucket.take(limits::PROBING, before) {
            _ = reply.send(Err(Refusal::TooOften));
        } else if !reply.is_closed() {
            let tables = all.get(&question.position.rules()).ok_or(Refusal::Unsolved);
            _ = reply.send(tables.and_then(|tables| Ok(tables.probe(|probe| answer(probe, &question))?)));
            bucket.charge(limits::PROBING, before, now() - before);
        }
    }
}

fn answer(probe: &Probe, Question { position, wants_perfect, .. }: &Question) -> Result<Answer, Error> {
    probe.allow(if *wants_perfect { limits::PERFECT_LOOK_UPS } else { limits::PROBE_LOOK_UPS });
    let turns = probe.turns(position)?;
    let value = turns.iter().map(|&(_, value)| value).max().map_or_else(|| probe.value(position), Ok)?;
    let perfect = wants_perfect.then(|| probe.perfect_turns(position, &turns)).transpose()?;
    let valued =
        |(turn, value): (Turn, Value)| ValuedTurn { turn: turn.to_string(), value: value.to_string() };
    Ok(Answer {
        value: value.to_string(),
        turns: turns.into_iter().map(valued).collect(),
        perfect: perfect.map(|turns| turns.iter().map(Turn::to_string).collect()),
    })
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Refusal {
        match error {
            Error::Missing(_) => Refusal::Unsolved,
            Error::TooLong => Refusal::TooLong,
            other => Refusal::Failed(other),
        }
    }
}

#[test]
fn an_address_that_keeps_the_thread_busy_is_refused_and_others_are_not() {
    let (jobs, queue) = mpsc::channel(100);
    let ask = |host| {
        let (reply, answer) = oneshot::channel();
        let (position, address) = (Position::new(Rules::TOURNAMENT), [192, 0, 2, host].into());
        assert!(jobs.try_send((Question { position, wants_perfect: false, address }, reply)).is_ok());
        answer
    };
    let answers: Vec<_> = [1; 20].into_iter().chain([2]).map(ask).collect();
    drop(jobs);
    // Each probe takes a second, and the next follows at once.
    let mut readings = (0..).map(|reading: Ms| reading.div_ceil(2).min(10) * 1000);
    work(&HashMap::new(), queue, || readings.next().unwrap());
    let refused =
        answers.into_iter().map(|mut answer| matches!(answer.try_recv(), Ok(Err(Refusal::TooOften))));
    assert_eq!(refused.collect::<Vec<_>>(), [vec![false; 10], vec![true; 10], vec![false]].concat());
}
