//! Puts each function beside the one most like it, where gzip's short window can see the likeness.
//!
//! This only names the functions by their new places. wasm-opt then sorts them by name.

use std::collections::{BTreeSet, HashMap};

use anyhow::Result;
use wasm_encoder::{NameMap, NameSection, Section};
use wasmparser::{Parser, Payload, TypeRef};

/// Functions are compared by the runs of this many bytes that they share.
const RUN: usize = 5;
/// A run in more functions than this says nothing of any of them.
const COMMONPLACE: usize = 200;

/// How much a function still counts one place later. It fades about as gzip's window moves past it.
const FADE: f64 = 0.98;

/// A module without names, with each function named by its place in the new order.
pub fn with_places_as_names(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let mut names = NameMap::new();
    for (index, place) in (imported..).zip(places(&bodies)) {
        names.append(index, &format!("f{place:06}"));
    }
    let (mut section, mut named) = (NameSection::new(), wasm.to_vec());
    section.functions(&names);
    section.append_to(&mut named);
    Ok(named)
}

/// Each body's place, when each next one is the likest to those just before it.
fn places(bodies: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<BTreeSet<&[u8]>> =
        bodies.iter().map(|body| body.windows(RUN).collect()).collect();
    let mut holders = HashMap::<&[u8], Vec<usize>>::new();
    for (index, own) in runs.iter().enumerate() {
        own.iter().for_each(|run| holders.entry(run).or_default().push(index));
    }
    let (mut places, mut next) = (vec![None; bodies.len()], 0);
    let mut shared = vec![0.0; bodies.len()];
    let sizes = Vec::from_iter(runs.iter().map(|own| (own.len() as f64 + 30.0).powf(0.8)));
    for place in 0..bodies.len() {
        places[next] = Some(place);
        shared.iter_mut().for_each(|share| *share *= FADE);
        for others in runs[next].iter().map(|run| &holders[run]).filter(|it| it.len() < COMMONPLACE)
        {
            others.iter().for_each(|&other| shared[other] += 1.0 / others.len() as f64);
        }
        let likeness = |other: usize| shared[other] / sizes[other];
        let left = (0..bodies.len()).rev().filter(|&other| places[other].is_none());
        next = left.max_by(|&one, &other| likeness(one).total_cmp(&likeness(other))).unwrap_or(0);
    }
    places.into_iter().flatten().collect()
}

#[test]
fn like_bodies_end_up_side_by_side_and_each_has_one_place() {
    let bodies = ["the quick brown fox", "0123456789", "", "the quick brown cat", "0123456780"];
    assert_eq!(places(&bodies.map(str::as_bytes)), [0, 2, 4, 1, 3]);
}
