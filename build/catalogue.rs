//! Compiles the catalogue's Fluent files. Each is a section, and gives two things:
//!
//! - a struct for each message, with a field for each placeholder, so that a missing key or
//!   placeholder is a compile error;
//! - its text, a message a line, in the form that `src/text/pattern.rs` fills in.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The compiled form's own marks, and the one that could end the element that carries it.
const RESERVED: [char; 7] = ['{', '}', '⟦', '¦', '⟧', '¶', '<'];

pub fn write(folder: &Path, out: &Path) -> Result<()> {
    let files =
        fs::read_dir(folder)?.map(|file| Ok(file?.path())).collect::<Result<BTreeSet<_>>>()?;
    let (mut code, mut sections) = (String::new(), Vec::new());
    for file in files.iter().filter(|file| file.extension().is_some_and(|kind| kind == "ftl")) {
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        let (structs, text) = section(&name, &fs::read_to_string(file)?)
            .map_err(|error| format!("{}: {error}", file.display()))?;
        writeln!(code, "pub mod {name} {{\n{structs}}}")?;
        sections.push((name, text));
    }
    fs::write(out.join("messages.rs"), code)?;
    Ok(fs::write(out.join("sections.rs"), format!("&{sections:?}"))?)
}

fn section(name: &str, source: &str) -> Result<(String, String)> {
    let source = source.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let resource = fluent_syntax::parser::parse(&*source).map_err(|(_, errors)| {
        format!("line {}: {}", source[..errors[0].pos.start].lines().count(), errors[0])
    })?;
    let (mut structs, mut lines) = (String::new(), Vec::new());
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let key = message.id.name;
        let pattern = message.value.ok_or(format!("{key} has no text"))?;
        let mut names = Vec::new();
        let line =
            compile(&pattern, &mut names, true).map_err(|error| format!("{key}: {error}"))?;
        let each =
            |form: &str| names.iter().map(|name| form.replace('#', name)).collect::<String>();
        let (fields, values) = (each("pub #: &'a dyn super::Argument, "), each("self.#, "));
        let (key, life) = (key.replace('-', "_"), if names.is_empty() { "" } else { "<'a>" });
        let index = lines.len();
        writeln!(structs, "pub struct {key}{life} {{ {fields}}}")?;
        writeln!(
            structs,
            "impl{life} {key}{life} {{ #[inline(always)] pub fn text(self) -> String {{ \
             super::text({name:?}, {index}, &[{values}]) }} }}"
        )?;
        lines.push(line);
    }
    Ok((structs, lines.join("\n")))
}

/// `names` gathers the placeholders, which the compiled form knows by their place in it.
fn compile(pattern: &Pattern<&str>, names: &mut Vec<String>, may_choose: bool) -> Result<String> {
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
                if !may_choose {
                    return Err("a choice cannot hold another".into());
                }
                write!(line, "⟦{}", place_of(selector, names)?)?;
                let (default, others): (Vec<_>, Vec<_>) =
                    variants.iter().partition(|it| it.default);
                for variant in others.into_iter().chain(default) {
                    let count = match variant.key {
                        _ if variant.default => "",
                        VariantKey::Identifier { name: "one" } => "1",
                        VariantKey::NumberLiteral { value } => value,
                        VariantKey::Identifier { name } => {
                            return Err(format!("[{name}] is neither [one] nor a number").into());
                        }
                    };
                    write!(line, "¦{count}={}", compile(&variant.value, names, false)?)?;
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
