//! Other people's programs: running them, marking them, and finding out why they are wrong.
//!
//! | Noun | Meaning |
//! |---|---|
//! | submission | A source file, an executable or a command. Users call it a solution |
//! | program | A submission that has been built and can be run |
//! | supervisor | A small process that starts programs and measures them |
//! | verdict, remark | What one run is called (AC, WA, TLE and so on), and what else there is to say |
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
//! 1. `programs::find` makes `main.cpp` a submission, and `prepare` builds it and finds its style.
//! 2. For each test, a supervisor runs the program, and `judge` compares its output with the answer.
//! 3. `class::gradebook` keeps the marks and works out the score.
//! 4. `class::hint` asks `games` which mistake would give the same wrong numbers.
//!
//! A `hunt` makes its own cases, starting with the built-in suite.

pub mod games;
pub mod programs;
