//! Compiles the catalogue's Fluent files. Each is a section, and gives two things:
//!
//! - a struct for each message, with a field for each placeholder, so that a missing key or
//!   placeholder is a compile error;
//! - its text, a message a line, in the form that `src/text/pattern.rs` fills in.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use crate::language::{Language, Result};

/// The compiled form's own marks, and the one that could end the element that carries it.
const RESERVED: [char; 7] = ['{', '}', '⟦', '¦', '⟧', '¶', '<'];

/// The one message that every language's page needs of every other.
const OFFER: (&str, &str) = ("site", "offer");

/// The sections that the app never says: they are the terminal's, or the build writes them into HTML.
const NOT_ON_PAGES: [&str; 3] = ["boot", "terminal", "usage"];

struct Message {
    key: String,
    /// Its placeholders, which the compiled form knows by their places here.
    names: Vec<String>,
    line: String,
}

/// English comes first. It says which messages there are, and in what order.
pub fn write(languages: &[Language], out: &Path) -> Result<()> {
    let (mut code, mut offers, mut on_pages) = (String::new(), Vec::new(), 0);
    let mut catalogues = vec![Vec::new(); languages.len()];
    let mut names = languages[0].names_in("", ".ftl")?;
    names.sort_by_key(|name| NOT_ON_PAGES.contains(&name.as_str()));
    for name in names {
        let file = format!("{name}.ftl");
        let english = languages[0].parse(&file, |source| messages(source, &languages[0], &[]))?;
        writeln!(code, "pub mod {name} {{\n{}}}", structs(&name, &english, catalogues[0].len())?)?;
        for (language, catalogue) in languages.iter().zip(&mut catalogues) {
            let lines = language
                .parse(&file, |source| lines(messages(source, language, &english)?, &english))?;
            let offer = english.iter().position(|message| (&*name, &*message.key) == OFFER);
            offers.extend(offer.map(|index| lines[index].clone()));
            catalogue.extend(lines);
        }
        if !NOT_ON_PAGES.contains(&name.as_str()) {
            on_pages = catalogues[0].len();
        }
    }
    writeln!(code, "static OFFERS: &[&str] = &{offers:?};\nconst ON_PAGES: usize = {on_pages};")?;
    fs::write(out.join("messages.rs"), code)?;
    let tables = Vec::from_iter(catalogues.iter().map(|lines| format!("&{lines:?}")));
    Ok(fs::write(out.join("catalogues.rs"), format!("&[{}]", tables.join(",")))?)
}

fn messages(source: &str, language: &Language, english: &[Message]) -> Result<Vec<Message>> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
        format!("line {}: {}", source[..errors[0].pos.start].lines().count(), errors[0])
    })?;
    let singular = Some(language.alphabet.field("one")).filter(|it| !it.is_empty()).unwrap_or("1");
    let mut messages = Vec::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let key = message.id.name.to_owned();
        let pattern = message.value.ok_or(format!("{key} has no text"))?;
        let mut names =
            english.iter().find(|it| it.key == key).map(|it| it.names.clone()).unwrap_or_default();
        let line = compile(&pattern, &mut names, Some(singular))
            .map_err(|error| format!("{key}: {error}"))?;
        messages.push(Message { key, names, line });
    }
    Ok(messages)
}

/// A language's text in English's order, if it has the same messages with the same placeholders.
fn lines(own: Vec<Message>, english: &[Message]) -> Result<Vec<String>> {
    if let Some(extra) = own.iter().find(|it| english.iter().all(|known| known.key != it.key)) {
        return Err(format!("{} is no message of the English file", extra.key).into());
    }
    let line = |Message { key, names, .. }: &Message| {
        let [message] = Vec::from_iter(own.iter().filter(|it| it.key == *key))[..] else {
            return Err(format!("{key} must be there once").into());
        };
        let is_used = |place: &usize| {
            ['{', '⟦'].iter().any(|mark| message.line.contains(&format!("{mark}{place}")))
        };
        match (message.names.get(names.len()), (0..names.len()).find(|place| !is_used(place))) {
            (Some(unknown), _) => Err(format!("{key} has no ${unknown} in English").into()),
            (_, Some(unused)) => Err(format!("{key} leaves out ${}", names[unused]).into()),
            _ => Ok(message.line.clone()),
        }
    };
    english.iter().map(line).collect()
}

fn structs(section: &str, messages: &[Message], first: usize) -> Result<String> {
    let mut structs = String::new();
    for (index, Message { key, names, .. }) in (first..).zip(messages) {
        if (section, &**key) == OFFER {
            continue;
        }
        let each =
            |form: &str| names.iter().map(|name| form.replace('#', name)).collect::<String>();
        let (fields, values) = (each("pub #: &'a dyn super::Argument, "), each("self.#, "));
        let (key, life) = (key.replace('-', "_"), if names.is_empty() { "" } else { "<'a>" });
        writeln!(structs, "pub struct {key}{life} {{ {fields}}}")?;
        writeln!(
            structs,
            "impl{life} {key}{life} {{ pub fn text(self) -> String {{ \
             super::text({index}, &[{values}]) }} }}"
        )?;
    }
    Ok(structs)
}

/// `names` gathers the placeholders. `singular` has the counts that `[one]` stands for, and is `None`
/// inside a choice.
fn compile(
    pattern: &Pattern<&str>,
    names: &mut Vec<String>,
    singular: Option<&str>,
) -> Result<String> {
    let mut line = String::new();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } if value.contains(RESERVED) => {
                return Err(format!("the characters {RESERVED:?} cannot be used").into());
            }
            PatternElement::TextElement { value } => line += &value.replace('\n', "¶"),
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                write!(line, "{{{}", place_of(inline, names)?)?;
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                let singular = singular.ok_or("a choice cannot hold another")?;
                write!(line, "⟦{}", place_of(selector, names)?)?;
                let (default, others): (Vec<_>, Vec<_>) =
                    variants.iter().partition(|it| it.default);
                for variant in others.into_iter().chain(default) {
                    let counts = match variant.key {
                        _ if variant.default => "",
                        VariantKey::Identifier { name: "one" } => singular,
                        VariantKey::NumberLiteral { value } => value,
                        VariantKey::Identifier { name } => {
                            return Err(format!("[{name}] is neither [one] nor a number").into());
                        }
                    };
                    for count in counts.split(' ') {
                        write!(line, "¦{count}={}", compile(&variant.value, names, None)?)?;
                    }
                }
                line.push('⟧');
            }
        }
    }
    Ok(line)
}

fn place_of(inline: &InlineExpression<&str>, names: &mut Vec<String>) -> Result<char> {
    let InlineExpression::VariableReference { id } = inline else {
        return Err("only a $placeholder may stand in braces".into());
    };
    if !names.iter().any(|name| name == id.name) {
        names.push(id.name.into());
    }
    let place = names.iter().position(|name| name == id.name);
    place.and_then(|place| char::from_digit(place as u32, 10)).ok_or("over ten placeholders".into())
}
