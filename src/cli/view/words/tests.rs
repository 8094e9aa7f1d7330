use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::Entry;

use super::*;

/// Each message with the variables that it names.
fn messages(catalogue: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(catalogue).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let tree = format!("{:?}", message.value);
        let names = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
        let variables = names.map(|rest| rest.split('"').next().unwrap().to_owned()).collect();
        assert!(
            messages.insert(message.id.name.to_owned(), variables).is_none(),
            "{:?}",
            message.id
        );
    }
    messages
}

fn sources(folder: &Path) -> String {
    let text = |path: &Path| {
        if path.is_dir() { sources(path) } else { std::fs::read_to_string(path).unwrap() }
    };
    folder.read_dir().unwrap().map(|entry| text(&entry.unwrap().path())).collect()
}

/// The first argument of each call.
fn ids_after(call: &str, code: &str) -> BTreeSet<String> {
    let literal =
        |rest: &str| Some(rest.trim_start().strip_prefix('"')?.split('"').next()?.to_owned());
    code.split(call).skip(1).filter_map(literal).collect()
}

#[test]
fn both_languages_have_the_same_messages() {
    let (english, korean) = (messages(&ENGLISH.concat()), messages(&KOREAN.concat()));
    assert!(english["hunt-earlier-passes"].contains("file"));
    for (id, variables) in &english {
        assert_eq!(korean.get(id), Some(variables), "{id}");
    }
    let is_korean_only = |id: &&String| !english.contains_key(*id);
    // Those are nouns with their particles, and the help.
    let extra = korean.keys().filter(is_korean_only).find(|id| !id.starts_with("ko-"));
    assert_eq!(extra, None);
}

#[test]
fn every_message_in_the_code_is_in_the_catalogues() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let code = sources(&root.join("src")) + &sources(&root.join("templates"));
    let (known, used) = (messages(&KOREAN.concat()), ids_after(concat!("message", "!("), &code));
    let unworded = ids_after(concat!("unworded", "!("), &code);
    assert!(!used.is_empty() && !unworded.is_empty());
    assert_eq!(used.union(&unworded).find(|id| !known.contains_key(*id)), None);
}

#[test]
fn each_typed_message_has_words_that_need_only_its_fields() {
    let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let (english, mut typed) = (messages(&ENGLISH.concat()), BTreeSet::new());
    for body in code.split(concat!("\ntyped_", "messages! {")).skip(1) {
        let item: syn::ItemEnum = syn::parse_str(body.split_once("\n}").unwrap().0).unwrap();
        for variant in item.variants {
            let (id, fields) = (variant.ident.to_string(), variant.fields.iter());
            let fields: Vec<String> =
                fields.map(|field| field.ident.as_ref().unwrap().to_string()).collect();
            let values: Vec<_> = fields.iter().map(|name| (&**name, Value::Number(2))).collect();
            for locale in [Locale::English, Locale::Korean] {
                // A variable with no value would be left in braces.
                let words = locale.during(|| look_up(&id, &values));
                assert!(words != id && !words.contains("{$"), "{words}");
            }
            assert!(typed.insert(id.clone()), "{id} is in two enums");
        }
    }
    let worded = english.into_keys().filter(|id| id.starts_with(char::is_uppercase));
    assert_eq!(worded.collect::<BTreeSet<_>>(), typed);
}

#[test]
fn the_library_words_its_errors_as_the_command_does() {
    for (id, variables) in messages(include_str!("../../../../locales/en/input.ftl")) {
        let id: &'static str = id.leak();
        for number in [1, 2000] {
            let values =
                variables.iter().map(|name| (&*name.clone().leak(), Value::Number(number)));
            let message = Message { id, values: values.collect() };
            assert_eq!(message.to_string(), Locale::English.during(|| worded(&message)));
        }
    }
}
