//! The `lianlian` program: the games' local server, and the Link engine's command line.

mod args;
mod deal;
mod deck;
mod edition;
mod export;
mod input;
mod list;
mod moves;
mod output;
mod parallel;
mod peer;
mod rooms;
mod serve;
mod site;
mod solve;
mod survey;
mod svg;

use std::io::{ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// Link (连连看) and Memory (数字配对) in your browser, and the Link engine on the command line.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

const EXAMPLES: &str = "Examples:
  lianlian                                  play in your browser
  lianlian --lan                            play on phones on the same network, alone or in a room
  lianlian export public --theme photos     write a site with your own pictures
  lianlian export game.html --one-file      write the games as one file, to send to anyone
  lianlian deck words.csv                   make a link that plays your own words
  lianlian deal --json | lianlian solve -   deal a board and solve it";

#[derive(Subcommand)]
enum Command {
    /// Serve the games and open them in a browser (the default)
    Serve(serve::Args),
    /// Write the site to a folder for any static host, or the games to one file
    Export(export::Args),
    /// Read a word list, and make a link that plays it
    Deck(deck::Args),
    /// Deal boards that can be won
    Deal(deal::Args),
    /// List the legal moves of boards
    Moves(moves::Args),
    /// Clear boards, or prove that they cannot be cleared
    Solve(solve::Args),
    /// Measure how many random deals are impossible
    Survey(survey::Args),
    /// Print shell completions
    #[command(after_help = "Example:\n  source <(lianlian completions bash)")]
    Completions { shell: clap_complete::Shell },
}

fn main() -> ExitCode {
    // A panic has printed its own message.
    let status = std::panic::catch_unwind(run).unwrap_or(ExitCode::from(101));
    if status != ExitCode::SUCCESS && may_be_double_clicked() {
        output::tell("Press Enter to close.");
        // Whatever it reads, or fails to, the wait is over.
        let _ = std::io::stdin().read_line(&mut String::new());
    }
    status
}

/// Then the window closes with the program, and takes any message with it.
fn may_be_double_clicked() -> bool {
    std::env::args_os().len() == 1 && std::io::stdin().is_terminal() && std::io::stderr().is_terminal()
}

fn run() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(args),
        Command::Export(args) => export::run(args),
        Command::Deck(args) => deck::run(args),
        Command::Deal(args) => deal::run(args),
        Command::Moves(args) => moves::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Survey(args) => survey::run(args),
        Command::Completions { shell } => print_completions(shell),
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    if error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    output::tell(format_args!("error: {error:#}"));
    ExitCode::from(2)
}

fn print_completions(shell: clap_complete::Shell) -> anyhow::Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "lianlian", &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}
