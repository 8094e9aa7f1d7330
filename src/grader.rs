//! Other people's programs: running them, marking them, and finding out why they are wrong.
//!
//! | Noun | Meaning |
//! |---|---|
//! | submission | A source file, an executable or a command. Users call it a solution |
//! | program | A submission that has been built and can be run |
//! | supervisor | A small process that starts programs and measures them |
//! | verdict, remark | What one run is called (AC, WA, TLE and so on), and what else there is to say |
//! | test | A case of a test set, with its answer from the engine |
//! | mark | What a submission gets for a test: a verdict, or the reason that it was not run |
//! | scorecard, gradebook | One submission's marks, and all the scorecards |
//! | mistake | A known wrong rule, which the reference simulator can play |
//! | property | A plain fact about a case, such as "a team fills its rail" |
//! | condition | Properties that all of a program's failures share |
//! | hint | What `grade` says about the cause of a submission's failures |
//! | subject | The one program that `hunt`, `bench` or `coverage` is trying |
//! | trial | A case that `hunt` ran, with its verdict |
//! | finding, diagnosis | What a hunt learnt from its trials; and that, with the input and the faulty line |
//!
//! `sharktail grade tests -s main.cpp` goes through them like this:
//!
//! 1. `judge` compiles a copy of `main.cpp` into a program.
//! 2. For each test, a supervisor runs the program, and `judge` compares its output with the answer.
//! 3. `gradebook` keeps the marks and works out the score.
//! 4. `hint` asks `games` which mistake would give the same wrong numbers.
//!
//! `diagnosis` runs a `hunt`, which makes its own cases, starting with the `suite`.

pub mod games;
pub mod programs;
