//! Shows that the time and memory of reading grow in line with the input. Run it with
//! `cargo bench -p morabaraba`; it fails if ten times the input costs more than twenty times as much.

use std::alloc::{GlobalAlloc, Layout, System};
use std::hint::black_box;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use morabaraba::{Game, Link, Record, Rules, Side, Turn};

const LONG_GAME: usize = 120;
const WORST_GROWTH: f64 = 20.0;

static IN_USE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call is passed unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(IN_USE.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        IN_USE.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// A legal game that shoots only just in time to escape the fifty-move draw.
fn drawn_out_game(turns: usize) -> Game {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut game = Game::new(Rules::SESOTHO);
    for attempt in 1.. {
        if game.turns().len() == turns {
            break;
        }
        // Some herds can make no more rows, and only a new game gets past them.
        if attempt % 50_000 == 0 {
            game = Game::new(Rules::SESOTHO);
        }
        let (position, legal) = (game.position(), game.legal_turns());
        let is_crowded = position.empty().len() < 4;
        let must_shoot =
            (is_crowded || position.quiet_turns() > 88) && position.herd(!position.to_move()) > 4;
        let (shots, quiet): (Vec<Turn>, Vec<Turn>) = legal.iter().partition(|turn| turn.shot().is_some());
        match rng.choice(if must_shoot && !shots.is_empty() { shots } else { quiet }) {
            Some(turn) => game.play(turn).unwrap(),
            None => (0..rng.usize(1..40)).for_each(|_| _ = game.undo()),
        }
    }
    game
}

/// The best time of many in microseconds, and the peak of memory in kilobytes. A short input is read
/// `repeats` times running, so that a busy machine interrupts it as often as a long one.
fn measure(text: &str, repeats: u32, read: fn(&str)) -> (f64, f64) {
    let before = IN_USE.load(Relaxed);
    PEAK.store(before, Relaxed);
    let times = (0..25).map(|_| {
        let start = Instant::now();
        (0..repeats).for_each(|_| read(black_box(text)));
        start.elapsed() / repeats
    });
    (times.min().unwrap().as_secs_f64() * 1e6, (PEAK.load(Relaxed) - before) as f64 / 1e3)
}

fn compare(what: &str, text: impl Fn(usize) -> String, read: fn(&str)) {
    let ((time, memory), (time_10, memory_10)) = (measure(&text(1), 10, read), measure(&text(10), 1, read));
    let (slower, larger) = (time_10 / time, memory_10.max(1.0) / memory.max(1.0));
    println!(
        "| {what} | {time:.0} µs, {memory:.0} kB | {time_10:.0} µs, {memory_10:.0} kB | {slower:.1}, {larger:.1} |"
    );
    assert!(slower < WORST_GROWTH && larger < WORST_GROWTH, "{what} grows faster than its input");
}

/// What the reader treats specially. Its slow paths have come from repeating one or two of these.
const PIECES: [&str; 38] = [
    "*",
    " ",
    "\n",
    ",",
    ";",
    "\t",
    "|",
    ":",
    "-",
    ".",
    "!",
    "\"",
    "\\",
    "[",
    "]",
    "(",
    ")",
    "{}",
    "()",
    "1",
    "1.",
    "x",
    "b2",
    "R1",
    "zz ",
    "[Ab ",
    "Move ",
    "Dark ",
    "A: ",
    "Game 1",
    "(d6)",
    "{[%clk ",
    "--",
    "+=",
    "[%e ",
    "1-0 ",
    "Dark wins ",
    "{\\u007d\n",
];

/// Repeats every pair of pieces at the start of a text, among turns, in a table and in a chat.
fn compare_pairs() {
    let read: fn(&str) =
        |text| _ = black_box(Record::read_each(text, Default::default()).map(Iterator::count));
    let time = |text: &str| {
        let start = Instant::now();
        read(text);
        start.elapsed().as_secs_f64()
    };
    let mut slowest = (0.0, String::new());
    for before in ["", "1. a1 ", "No,Dark,Light\n1,a1,g1\n", "A: a1\nB: g1\nA: "] {
        for unit in PIECES.iter().flat_map(|one| PIECES.map(|other| format!("{one}{other}"))) {
            let [short, long] =
                [2_000, 20_000].map(|bytes| format!("{before}{}d2", unit.repeat(bytes / unit.len())));
            // A busy machine slows some tries, and a slow reader all of them.
            let is_linear = (0..25).any(|_| {
                let short = (0..10).map(|_| time(&short)).sum::<f64>() / 10.0;
                time(&long) < (short * WORST_GROWTH).max(0.002)
            });
            assert!(is_linear, "{before:?} and then {unit:?} over and over grows faster than its input");
            if time(&long) > slowest.0 {
                let best = (0..5).map(|_| time(&long)).fold(f64::MAX, f64::min);
                slowest = if best > slowest.0 { (best, unit) } else { slowest };
            }
        }
    }
    println!("The slowest pair is {:?}: {:.1} ms for 20 kB", slowest.1, slowest.0 * 1e3);
}

fn main() {
    compare_pairs();
    let longest = drawn_out_game(10 * LONG_GAME);
    let game = |times: usize| {
        let mut game = longest.clone();
        (times * LONG_GAME..10 * LONG_GAME).for_each(|_| _ = game.undo());
        game
    };
    let list = |times| game(times).turns().iter().map(|turn| format!("{turn} ")).collect::<String>();
    let accept: fn(&str) = |text| assert!(text.parse::<Record>().is_ok());
    let refuse: fn(&str) = |text| assert!(text.parse::<Record>().is_err());

    println!("| Input | Once | Ten times | Growth of time, memory |\n|---|---|---|---|");
    compare("Record, 120 turns", |times| Record::new(game(times)).to_string(), accept);
    compare("Bare list, 120 turns", list, accept);
    compare("The same, illegal under all 1,024 rules at its end", |times| list(times) + "a1", refuse);
    compare(
        "Link, 120 turns",
        |times| Link::new(game(times), 1, Side::Dark).to_string(),
        |text| assert!(text.parse::<Link>().is_ok()),
    );
    for (what, unit) in [
        ("comments", "{ab}(c) ;d\n"),
        ("tags", "[Ab \"cde\"]"),
        ("titles", "ab: cd: e\n"),
        ("separators", "; * ;[ ,-\t"),
    ] {
        compare(
            &format!("100 kB of {what}"),
            |times| unit.repeat(times * 99_990 / unit.len()) + "\na1",
            accept,
        );
    }
}
