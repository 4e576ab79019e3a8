//! The `morabaraba` program. Each subcommand has a file of its own.

mod perft;
mod puzzles;
mod referee;
mod replay;
mod solver;
mod train;
mod uci;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// What a subcommand returns. An error is printed, and the program exits with status 1.
type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Morabaraba on the command line.
#[derive(Parser)]
#[command(name = "morabaraba", version)]
struct Program {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Count the sequences of legal turns from a position
    Perft(perft::Arguments),
    /// Check a record; exit with status 1 and the reason if it is illegal
    Replay(replay::Arguments),
    /// Mine puzzles from self-play, or prove a file of them
    Puzzles(puzzles::Arguments),
    /// Run the engine, speaking UCI on standard input and output
    Uci(uci::Arguments),
    /// Play two engines against each other, and measure the difference
    Match(referee::Arguments),
    /// Compare two engines' speed on the same positions
    Bench(referee::bench::Arguments),
    /// Learn the engine's evaluation from self-play
    Train(train::Arguments),
    /// Solve a rule set into a folder of tables; a stopped run goes on where it was
    Solve(solver::solve::Arguments),
    /// Give a position's exact value, and the turns that keep it
    Probe(solver::probe::Arguments),
    /// Check solved tables, or print what they hold
    Tables(solver::inspect::Arguments),
    /// Write the page's opening books, from the tables and the engine
    Book(solver::book::Arguments),
}

fn main() -> ExitCode {
    let result = match Program::parse().command {
        Command::Perft(arguments) => perft::run(arguments),
        Command::Replay(arguments) => replay::run(arguments),
        Command::Puzzles(arguments) => puzzles::run(arguments),
        Command::Uci(arguments) => uci::run(arguments),
        Command::Match(arguments) => referee::run(arguments),
        Command::Bench(arguments) => referee::bench::run(arguments),
        Command::Train(arguments) => train::run(arguments),
        Command::Solve(arguments) => solver::solve::run(arguments),
        Command::Probe(arguments) => solver::probe::run(arguments),
        Command::Tables(arguments) => solver::inspect::run(arguments),
        Command::Book(arguments) => solver::book::run(arguments),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // A reader such as `head` has seen all that it wants.
            if error
                .downcast_ref::<std::io::Error>()
                .is_some_and(|e| e.kind() == std::io::ErrorKind::BrokenPipe)
            {
                return ExitCode::SUCCESS;
            }
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
