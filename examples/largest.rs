//! Solves folders in parallel, and prints the largest answer of each problem.
//!
//! Run it with `cargo run --example largest -- data`.

use std::collections::HashMap;

use sharktail::{Answer, Batch, Problem};

fn main() -> std::io::Result<()> {
    let mut largest: HashMap<Problem, Answer> = HashMap::new();
    Batch::new(std::env::args_os().skip(1)).try_for_each(|row| {
        match row.result {
            Ok(solved) => {
                let best = largest.entry(solved.problem).or_insert_with(|| solved.answer.clone());
                *best = solved.answer.max(best.clone());
            }
            Err(error) => eprintln!("{:?}, case {}: {error}", row.file, row.case),
        }
        Ok(())
    })?;
    for (problem, answer) in largest {
        println!("{problem}: {answer}");
    }
    Ok(())
}
