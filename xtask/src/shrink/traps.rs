//! Makes bare traps of chosen functions, in a module that is still to be split.

use std::ops::Range;

use anyhow::{Result, ensure};
use wasm_encoder::{CustomSection, Encode, Module, RawSection};
use wasmparser::{KnownCustom, Parser, Payload, RelocSectionReader, TypeRef};

use super::arguments;

const NO_LOCALS: u8 = 0x00;
const UNREACHABLE: u8 = 0x00;
const NOP: u8 = 0x01;
const END: u8 = 0x0b;

/// Each body keeps its length, because the splitter needs the other relocations to hold. What their
/// callers pass them loses its relocations too, so the splitter leaves it out.
pub fn put_in(wasm: &[u8], functions: &[usize]) -> Result<Vec<u8>> {
    let (mut bytes, mut emptied) = (wasm.to_vec(), Vec::new());
    let (mut index, mut code_start, mut unused) = (0, 0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    index += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionStart { range, .. } => code_start = range.start as usize,
            Payload::CodeSectionEntry(body) => {
                let (start, end) = (body.range().start as usize, body.range().end as usize);
                if functions.contains(&index) {
                    bytes[start..end].fill(NOP);
                    (bytes[start], bytes[start + 1], bytes[end - 1]) =
                        (NO_LOCALS, UNREACHABLE, END);
                    emptied.push(start - code_start..end - code_start);
                } else {
                    let constants = arguments::of_traps(&body, functions)?.into_iter();
                    unused.extend(constants.map(|it| it.start - code_start..it.end - code_start));
                }
                index += 1;
            }
            _ => {}
        }
    }
    ensure!(emptied.len() == functions.len(), "a function to trap has no body");
    unused.append(&mut emptied);
    unused.sort_by_key(|range| range.start);

    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(&bytes) {
        let payload = payload?;
        if let Payload::CustomSection(section) = &payload
            && let ("reloc.CODE", KnownCustom::Reloc(relocations)) =
                (section.name(), section.as_known())
        {
            let data = outside(&unused, &relocations, &bytes)?;
            module.section(&CustomSection { name: section.name().into(), data: data.into() });
        } else if let Some((id, range)) = payload.as_section() {
            module.section(&RawSection {
                id,
                data: &bytes[range.start as usize..range.end as usize],
            });
        }
    }
    Ok(module.finish())
}

/// The code's relocation section, without the entries that point into these sorted ranges.
fn outside(
    ranges: &[Range<usize>],
    relocations: &RelocSectionReader,
    wasm: &[u8],
) -> Result<Vec<u8>> {
    let entries = relocations.entries().into_iter_with_offsets().collect::<Result<Vec<_>, _>>()?;
    let ends = entries.iter().skip(1).map(|(start, _)| *start).chain([relocations.range().end]);
    let (mut count, mut kept) = (0_u32, Vec::new());
    for ((start, entry), end) in entries.iter().zip(ends) {
        let at = entry.offset as usize;
        if !ranges
            .get(ranges.partition_point(|range| range.end <= at))
            .is_some_and(|it| it.contains(&at))
        {
            count += 1;
            kept.extend(&wasm[*start as usize..end as usize]);
        }
    }
    let mut data = Vec::new();
    relocations.section_index().encode(&mut data);
    count.encode(&mut data);
    Ok([data, kept].concat())
}

#[test]
fn only_the_chosen_body_and_its_relocations_go() {
    let mut module = walrus::Module::default();
    let kind = module.types.add(&[], &[]);
    let (import, _) = module.add_import_func("glue", "log", kind);
    for _ in 0..2 {
        let mut builder = walrus::FunctionBuilder::new(&mut module.types, &[], &[]);
        builder.func_body().call(import);
        builder.finish(Vec::new(), &mut module.funcs);
    }
    // The code section is a count, and twice: a size, no locals, `call 0` and `end`.
    let data = vec![3, 2, 0, 4, 0, 0, 9, 0];
    module.customs.add(walrus::RawCustomSection { name: "reloc.CODE".into(), data });
    let trapped = put_in(&module.emit_wasm(), &[1]).unwrap();
    let has = |bytes: &[u8]| trapped.windows(bytes.len()).any(|window| window == bytes);
    assert!(has(&[2, 4, NO_LOCALS, UNREACHABLE, NOP, END, 4, NO_LOCALS, 0x10, 0, END]));
    assert!(has(b"reloc.CODE\x03\x01\x00\x09\x00"));
    assert!(put_in(&trapped, &[0]).is_err());
}
