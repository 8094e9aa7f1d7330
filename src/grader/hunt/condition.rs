//! "Fails only when": properties that every failing case has, and that chance does not explain.

use std::collections::BTreeSet;

use super::Trial;
use crate::engine::Problem;
use crate::grader::games::Property;
use crate::grader::judge::Verdict;

const LEAST_FAILURES: usize = 3;
/// A clause must set aside this many passing cases.
const LEAST_SET_ASIDE: usize = 5;
/// The most that the chance may be of all failures having a property that has nothing to do with them.
const CHANCE: f64 = 1e-3;
/// A second clause is picked from many that correlate with the first, so it must be far stronger.
const SECOND_CHANCE: f64 = 1e-6;

pub struct Condition {
    pub problem: Problem,
    /// The kind of failure that it is about. `None` is every kind.
    pub verdict: Option<Verdict>,
    /// All of them hold in every failure.
    pub clauses: Vec<&'static str>,
    pub failures: usize,
    pub cases_with: usize,
    pub cases_without: usize,
}

struct Sample {
    problem: Problem,
    verdict: Verdict,
    properties: Vec<Property>,
}

impl Condition {
    /// `survey` is counted. The failures in `related` only rule clauses out.
    pub fn find(survey: &[Trial], related: &[Trial]) -> Option<Self> {
        let has_failed = |trial: &&Trial| trial.judged.verdict != Verdict::Accepted;
        let verdicts: BTreeSet<Verdict> =
            survey.iter().filter(has_failed).map(|trial| trial.judged.verdict).collect();
        let first = *verdicts.first()?;
        let sample = |trial: &Trial| Sample {
            problem: trial.case.problem(),
            verdict: trial.judged.verdict,
            properties: trial.case.properties(),
        };
        let survey: Vec<Sample> = survey.iter().map(sample).collect();
        let related: Vec<Sample> = related.iter().filter(has_failed).map(sample).collect();
        if verdicts.len() == 1 && related.iter().all(|sample| sample.verdict == first) {
            return Self::of_kind(Some(first), &survey, &related);
        }
        [None]
            .into_iter()
            .chain(verdicts.into_iter().map(Some))
            .find_map(|verdict| Self::of_kind(verdict, &survey, &related))
    }

    fn of_kind(verdict: Option<Verdict>, survey: &[Sample], related: &[Sample]) -> Option<Self> {
        let fails = |sample: &&Sample| {
            verdict.map_or(sample.verdict != Verdict::Accepted, |verdict| sample.verdict == verdict)
        };
        let failures = survey.iter().filter(fails).count();
        let mut cases: Vec<&Sample> = survey
            .iter()
            .filter(|sample| fails(sample) || sample.verdict == Verdict::Accepted)
            .collect();
        let all = cases.len();
        let in_every_failure = |&property: &usize| {
            survey.iter().chain(related).filter(fails).all(|sample| sample.properties[property].1)
        };
        let candidates: Vec<usize> =
            (0..survey.first()?.properties.len()).filter(in_every_failure).collect();

        let mut clauses = Vec::new();
        for most_chance in [CHANCE, SECOND_CHANCE] {
            let having = |property: usize| {
                cases.iter().filter(|sample| sample.properties[property].1).count()
            };
            let tightest = candidates.iter().copied().min_by_key(|&property| having(property))?;
            let with = having(tightest);
            let chance: f64 = (0..failures)
                .map(|drawn| (with - drawn) as f64 / (cases.len() - drawn) as f64)
                .product();
            if failures < LEAST_FAILURES
                || cases.len() - with < LEAST_SET_ASIDE
                || chance > most_chance
            {
                break;
            }
            clauses.push(survey[0].properties[tightest].0);
            cases.retain(|sample| sample.properties[tightest].1);
        }
        (!clauses.is_empty()).then_some(Self {
            problem: survey[0].problem,
            verdict,
            clauses,
            failures,
            cases_with: cases.len(),
            cases_without: all - cases.len(),
        })
    }
}
