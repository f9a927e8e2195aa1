//! For `benches/counting.py`: scores the boards on standard input with each kernel, and prints
//! the kernel's name just before and after, so that an emulator's log shows where it ran.

use std::io;

use boggle::{Dictionary, Input, Interrupt, Rules, Solver};

fn main() -> io::Result<()> {
    let boards: Vec<String> = io::stdin().lines().collect::<Result<_, _>>()?;
    let boards: Vec<Input> = boards.iter().map(|board| Input::Text(board)).collect();
    let solver = Solver::new(Rules::STANDARD, Dictionary::english(false, false));
    for (name, solver) in
        solver.on_each_kernel().iter().filter(|(name, _)| !["general", "sorted"].contains(name))
    {
        let score = || solver.score_boards(&boards, Some(1), &0.into(), Interrupt::NEVER);
        // The first pass builds the trie and the kernel's memory.
        score().map_err(io::Error::other)?;
        mark(&format!("from {name}"));
        let total: u64 = score().map_err(io::Error::other)?.iter().sum();
        mark(&format!("until {total}"));
    }
    Ok(())
}

/// In one write, so that the log cannot come between its parts.
fn mark(text: &str) {
    let line = format!("{text}\n");
    eprint!("{line}");
}
