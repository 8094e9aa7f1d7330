//! "Fails only when": properties that every failing case has, and that chance does not explain.

use super::Trial;
use crate::engine::{Case, Problem};
use crate::grader::games::Property;
use crate::grader::programs::judge::Verdict;

const LEAST_FAILURES: usize = 3;
/// A clause must set aside this many passing cases.
const LEAST_SET_ASIDE: usize = 5;
/// The largest p-value at which the first clause is accepted.
const CHANCE: f64 = 1e-3;
/// A second clause is picked from many that correlate with the first, so it must be far stronger.
const SECOND_CHANCE: f64 = 1e-6;
/// The same, among only the cases that have a rival property.
const CHANCE_BESIDE_RIVAL: f64 = 0.05;

/// Nearly every case that anybody writes has these, so they give nothing to look for.
const SAY_NOTHING: [&str; 6] =
    ["rounds-over-1", "rounds-over-2", "rounds-over-3", "several-fish", "free-cells", "miss"];

pub struct Condition {
    pub problem: Problem,
    /// The kind of failure that it is about.
    pub verdict: Verdict,
    /// All of them hold in every such failure.
    pub clauses: Vec<&'static str>,
    /// The other properties that every such failure has.
    pub other_shared: Vec<&'static str>,
    pub failures: usize,
    pub cases_with: usize,
    pub cases_without: usize,
}

/// The properties of the cases that passed, or that failed in the way in question.
struct Samples {
    cases: Vec<Vec<Property>>,
    failures: usize,
    /// The indexes of the properties that every failure has.
    shared: Vec<usize>,
}

impl Condition {
    /// `survey` is counted. The failures in `related` only rule clauses out.
    pub fn find<'a>(
        verdict: Verdict,
        survey: impl Iterator<Item = &'a Trial>,
        related: &[Trial],
    ) -> Option<Self> {
        let survey: Vec<&Trial> = survey.collect();
        let mut samples = Samples::new(verdict, &survey, related)?;
        let (all, mut clauses) = (samples.cases.len(), Vec::new());
        for most_chance in [CHANCE, SECOND_CHANCE] {
            let tightest = samples
                .shared
                .iter()
                .copied()
                .min_by_key(|&property| samples.having(&[property]))?;
            let (with, total) = (samples.having(&[tightest]), samples.cases.len());
            if total - with < LEAST_SET_ASIDE
                || samples.chance(with, total) > most_chance
                || SAY_NOTHING.contains(&samples.cases[0][tightest].0)
            {
                break;
            }
            clauses.push(samples.cases[0][tightest].0);
            samples.cases.retain(|properties| properties[tightest].1);
        }
        let shared = samples.shared.iter().map(|&property| samples.cases[0][property].0);
        let other_shared = shared.filter(|name| !clauses.contains(name)).collect();
        let (problem, cases_with) = (survey[0].case.problem(), samples.cases.len());
        (!clauses.is_empty()).then_some(Self {
            problem,
            verdict,
            clauses,
            other_shared,
            failures: samples.failures,
            cases_with,
            cases_without: all - cases_with,
        })
    }

    /// If the case has every clause except `dropped`, gives how many other shared properties it has.
    /// The more it has, the harder it tests that clause.
    pub fn tests_clause(&self, dropped: &str, case: &Case) -> Option<usize> {
        let properties = case.properties();
        let lacks_only_that =
            self.clauses.iter().all(|&clause| properties.contains(&(clause, clause != dropped)));
        lacks_only_that.then(|| {
            self.other_shared.iter().filter(|&&rival| properties.contains(&(rival, true))).count()
        })
    }

    /// For cases that nobody chose to test it, in which large grids also have long games, and so
    /// on. They must tell the condition from every other property that all the failures have.
    pub fn find_unconfounded(verdict: Verdict, trials: &[Trial]) -> Option<Self> {
        let condition = Self::find(verdict, trials.iter(), &[])?;
        let samples = Samples::new(verdict, &trials.iter().collect::<Vec<_>>(), &[])?;
        let is_clause =
            |property: &usize| condition.clauses.contains(&samples.cases[0][*property].0);
        let (clauses, rivals): (Vec<usize>, Vec<usize>) =
            samples.shared.iter().copied().partition(is_clause);
        let stands_beside = |clause: usize, rival: usize| {
            samples.chance(samples.having(&[clause, rival]), samples.having(&[rival]))
                <= CHANCE_BESIDE_RIVAL
        };
        clauses
            .iter()
            .all(|&clause| rivals.iter().all(|&rival| stands_beside(clause, rival)))
            .then_some(condition)
    }
}

impl Samples {
    fn new(verdict: Verdict, survey: &[&Trial], related: &[Trial]) -> Option<Self> {
        let fails = |trial: &&Trial| trial.judged.verdict == verdict;
        let counted = survey.iter().copied().filter(|trial| fails(trial) || trial.has_passed());
        let cases: Vec<Vec<Property>> = counted.map(|trial| trial.case.properties()).collect();
        let mut shared: Vec<usize> = (0..cases.first()?.len()).collect();
        for trial in survey.iter().copied().chain(related).filter(fails) {
            let properties = trial.case.properties();
            shared.retain(|&property| properties[property].1);
        }
        let failures = survey.iter().copied().filter(fails).count();
        (failures >= LEAST_FAILURES).then_some(Self { cases, failures, shared })
    }

    fn having(&self, wanted: &[usize]) -> usize {
        self.cases
            .iter()
            .filter(|properties| wanted.iter().all(|&property| properties[property].1))
            .count()
    }

    /// That all the failures fall among `with` of `total` cases, if they fall at random.
    fn chance(&self, with: usize, total: usize) -> f64 {
        (0..self.failures).map(|drawn| (with - drawn) as f64 / (total - drawn) as f64).product()
    }
}
