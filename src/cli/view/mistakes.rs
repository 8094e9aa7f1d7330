//! The words for the known mistakes, the right rules and the properties of cases.

mod observed;

use super::terminal::columns::{Align, columns};
use super::words::{capitalised, list, message};
use crate::engine::Problem;
use crate::grader::games::{Mistake, Parameter};

/// What a program with the mistake does.
pub fn symptom(problem: Problem, mistake: &Mistake) -> String {
    family_symptom(problem, std::slice::from_ref(mistake))
}

/// What is true of all these mistakes, which are of one family.
pub fn family_symptom(problem: Problem, family: &[Mistake]) -> String {
    if let Some(table) = family[0].observed() {
        return observed::symptom(problem, table);
    }
    let parameter = family[0].parameter.as_ref().filter(|_| family.len() == 1);
    let sides = match parameter {
        Some(Parameter::Sides(sides)) => {
            let numbers: Vec<String> = sides.0.chars().map(String::from).collect();
            message!("sides", count = numbers.len(), list = list(&numbers))
        }
        _ => message!("some-sides"),
    };
    let order = match parameter {
        Some(Parameter::Order(order)) => order.words().map(|word| message!(word)).join(", "),
        _ => message!("some-order"),
    };
    let worded =
        |value: String| if matches!(&*value, "left" | "right") { message!(value) } else { value };
    let value = parameters(family).into_iter().map(worded).collect::<Vec<_>>().join(", ");
    let id = format!("mistake-{}", family[0].family);
    message!(id, problem = problem.name(), sides = sides, order = order, value = value)
}

/// `Rule:` and a sentence or two.
pub fn rule_line(problem: Problem, name: &str) -> String {
    message!(
        "replay-rule",
        rule = capitalised(message!(format!("rule-{name}"), problem = problem.name()))
    )
}

/// A fact about a case, as it follows "only when".
pub fn property(problem: Problem, name: &str) -> String {
    message!(format!("property-{name}"), problem = problem.name())
}

/// A line for each name.
pub fn every_name(problem: Problem) -> String {
    let line = |mistake: &Mistake| vec![mistake.name(), symptom(problem, mistake)];
    columns(&problem.mistakes().iter().map(line).collect::<Vec<_>>(), |_| Align::Left)
}

/// An entry for each family, with its parameters on a line below.
pub fn families(problem: Problem) -> String {
    let (mut mistakes, mut text) = (problem.mistakes(), String::new());
    while let Some(first) = mistakes.first().map(|mistake| mistake.family) {
        let family: Vec<Mistake> =
            mistakes.extract_if(.., |mistake| mistake.family == first).collect();
        let placeholder = match &family[0].parameter {
            None | Some(Parameter::Observed(_)) => "",
            Some(Parameter::Sides(_)) => ":SIDES",
            Some(Parameter::Order(_)) => ":ORDER",
            Some(Parameter::Value(_)) => ":VALUE",
        };
        text += &format!("{first}{placeholder}\n    {}\n", family_symptom(problem, &family));
        if let Some(name) = placeholder.strip_prefix(':') {
            text += &format!("    {name}: {}\n", parameters(&family).join(" "));
        }
    }
    text
}

fn parameters(family: &[Mistake]) -> Vec<String> {
    family.iter().filter_map(|mistake| Some(mistake.parameter.as_ref()?.to_string())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::view::words::Locale;

    #[test]
    fn every_mistake_and_property_has_its_own_words_in_both_languages() {
        for (problem, locale) in Problem::ALL
            .into_iter()
            .flat_map(|problem| [(problem, Locale::English), (problem, Locale::Korean)])
        {
            for (name, _) in crate::grader::games::suite::cases(problem)[0].properties() {
                assert!(locale.during(|| property(problem, name)).contains(' '), "{name}");
            }
            let mut said = std::collections::HashSet::new();
            for mistake in problem.mistakes() {
                let (symptom, rule) = locale.during(|| {
                    (symptom(problem, &mistake), rule_line(problem, mistake.right_rule))
                });
                assert!(symptom.contains(' ') && rule.ends_with('.'), "{symptom} {rule}");
                assert!(said.insert(symptom), "{}", mistake.name());
            }
        }
    }

    #[test]
    fn a_family_is_one_entry() {
        let text = Locale::English.during(|| families(Problem::Tail));
        assert_eq!(text.matches("full-team-as-two").count(), 1);
        assert!(text.contains("lines-reversed:SIDES\n    on some sides, the lines are taken in reverse order\n    SIDES: 2 3 4 34"), "{text}");
    }
}
