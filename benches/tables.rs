//! The tables of difficulty and strength. They are seeded, so any machine prints the same.

#[path = "common/battles.rs"]
mod battles;
#[path = "common/careless.rs"]
mod careless;
#[path = "common/duel.rs"]
mod duel;
#[path = "common/effort.rs"]
mod effort;
#[path = "common/guessing.rs"]
mod guessing;
#[path = "common/pupils.rs"]
mod pupils;

use lianlian::link::battle::Strength::{Gentle, Steady, Swift};
use lianlian::link::{Difficulty, Level, Preset, Shift};
use lianlian::memory::Strength;

const BATTLES: u64 = 2000;

/// With the argument `battles`, `guessing` or `class`, only that table.
fn main() {
    let is_asked = |table: &str| std::env::args().any(|argument| argument == table);
    if is_asked("battles") {
        return print_battles();
    }
    if is_asked("guessing") {
        return print_guessing();
    }
    if is_asked("class") {
        return print_class_scores();
    }
    print_difficulties();
    print_levels();
    print_duels();
    print_battles();
    print_guessing();
    print_class_scores();
}

fn print_class_scores() {
    println!(
        "\n| Knows | Remembers a shown answer | Seconds a pair | Points | Beats the tapper |\n|{}",
        " --- |".repeat(5)
    );
    let half = |learns| pupils::Pupil { knows: pupils::CARDS / 2, learns, pace: 4_000 };
    for pupil in [pupils::TAPPER, half(0), half(30), pupils::Pupil { knows: pupils::CARDS, ..half(0) }] {
        let (score, wins) = pupils::against_tapper(pupil, 2000);
        let (knows, seconds) = (100 * pupil.knows / pupils::CARDS, pupil.pace as f64 / 1000.0);
        println!("| {knows}% | {}% | {seconds} | {score:.1} | {wins:.0}% |", pupil.learns);
    }
}

fn print_guessing() {
    println!(
        "\n| Knows | Seconds a pair | Takes the answer shown | Time | Right answers |\n|{}",
        " --- |".repeat(5)
    );
    for (knows, pace, follows_answer) in
        [(100, 1500, true), (100, 2500, true), (50, 1500, true), (0, 400, true), (0, 400, false)]
    {
        let (time, right) = guessing::simulate(guessing::Player { knows, pace, follows_answer }, 2000);
        let follows = if follows_answer { "Yes" } else { "No" };
        println!("| {knows}% | {} | {follows} | {time:.0} s | {right:.0}% |", pace as f64 / 1000.0);
    }
}

fn print_difficulties() {
    println!("| Preset | Shift | Easy | Normal | Hard |\n| --- | --- | --- | --- | --- |");
    for (&preset, shift) in
        Preset::ALL.iter().flat_map(|preset| [(preset, Shift::None), (preset, Shift::Down)])
    {
        let cell = |&difficulty: &Difficulty| {
            let boards = (0..200)
                .map(|seed| preset.options().shift(shift).difficulty(difficulty).deal(seed).unwrap().board);
            let (mut cleared, mut moves, mut offered) = (0, 0, 0);
            for (board, deal) in boards.zip(0..) {
                for game in 0..5 {
                    let left = careless::play_out(&board, deal * 5 + game, |_, count| {
                        (moves, offered) = (moves + 1, offered + count)
                    });
                    cleared += u32::from(left.is_cleared());
                }
            }
            format!(" {:.0}% ({:.1}) |", f64::from(cleared) / 10.0, offered as f64 / f64::from(moves))
        };
        println!("| `{preset}` | `{shift}` |{}", Difficulty::ALL.iter().map(cell).collect::<String>());
    }
    let opening: usize =
        (0..2000).map(|seed| Preset::Shisen.options().deal(seed).unwrap().board.moves().len()).sum();
    println!("\nOpening moves of a normal 18 × 8 deal: {:.1}", opening as f64 / 2000.0);
}

fn print_levels() {
    println!("\n| Level | Pairs | Looks | Peeks | Modelled | Time |\n|{}", " --- |".repeat(6));
    for level in Level::all() {
        let effort @ effort::Effort { pairs, looks, peeks } = effort::of(level, 1000);
        let (number, modelled, time) = (level.number(), effort.seconds(), level.time() / 1000);
        println!("| {number} | {pairs} | {looks:.0} | {peeks:.0} | {modelled:.0} s | {time} s |");
    }
}

fn print_duels() {
    println!("\n| Players | 4 × 4 | 6 × 6 |\n| --- | --- | --- |");
    let [forgetful, sharp, perfect] = [Strength::Forgetful, Strength::Sharp, Strength::Perfect];
    for [one, other] in [[sharp, forgetful], [perfect, forgetful], [perfect, sharp]] {
        let [small, large] = [(4, 4), (6, 6)].map(|size| {
            let leads: Vec<i64> = (0..1000)
                .flat_map(|seed| {
                    [duel::duel([one, other], size, seed), -duel::duel([other, one], size, seed)]
                })
                .collect();
            let [won, drawn, lost] = [1, 0, -1]
                .map(|sign| leads.iter().filter(|lead| lead.signum() == sign).count() as f64 / 20.0);
            format!("{won:.0}% / {drawn:.0}% / {lost:.0}%")
        });
        println!("| {one} against {other} | {small} | {large} |");
    }
}

fn print_battles() {
    println!(
        "\n| Players | The first wins | Without items | Items change the winner | Won from behind | Time |"
    );
    println!("|{}", " --- |".repeat(6));
    let lineups: [&[_]; 8] = [
        &[Gentle, Gentle],
        &[Steady, Steady],
        &[Swift, Swift],
        &[Steady, Gentle],
        &[Swift, Steady],
        &[Swift, Gentle],
        &[Steady; 6],
        &[Swift, Steady, Steady, Steady, Steady, Steady],
    ];
    for strengths in lineups {
        let (mut wins, mut plain_wins, mut changed, mut comebacks, mut time) = (0, 0, 0, 0, 0);
        for seed in 0..BATTLES {
            let battle = battles::between(strengths, seed);
            let (plain_winner, ..) = battles::play_out(battle.clone().without_items());
            let (winner, took, was_behind) = battles::play_out(battle);
            wins += u64::from(winner == 0);
            plain_wins += u64::from(plain_winner == 0);
            changed += u64::from(winner != plain_winner);
            comebacks += u64::from(was_behind);
            time += took;
        }
        let names: Vec<&str> = strengths.iter().map(|strength| strength.name()).collect();
        let shares = [wins, plain_wins, changed, comebacks]
            .map(|count| format!("{:.0}%", 100.0 * count as f64 / BATTLES as f64));
        println!("| {} | {} | {} s |", names.join(", "), shares.join(" | "), time / BATTLES / 1000);
    }
}
