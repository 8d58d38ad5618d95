//! A release has no panic hook, so a panic formats a message that goes nowhere, and then traps.
//! Trapping at once does the same, and lets the splitter drop the formatting and its tables.

use anyhow::{Result, ensure};
use rustc_demangle::demangle;
use walrus::ir::{Instr, InstrLocId, InstrSeqId, Visitor, dfs_in_order};
use walrus::{Function, FunctionKind, LocalFunction, Module};

/// The functions of `core` that start a panic.
const PANICS: [&str; 6] = [
    "::panicking::",
    "::slice_error_fail",
    "::unwrap_failed",
    "::expect_failed",
    "::panic_already",
    "::slice_index_fail",
];

/// The indices of the functions that do nothing but panic.
pub fn find(module: &Module) -> Result<Vec<usize>> {
    ensure!(
        !module.funcs.iter().filter_map(name).any(|name| name.contains("::panicking::set_hook")),
        "the release sets a panic hook, which bare traps would skip"
    );
    let only_panics = |function: &&Function| match (name(function), &function.kind) {
        (Some(name), FunctionKind::Local(body)) => is_panic(&name) && never_returns(body),
        _ => false,
    };
    let found = Vec::from_iter(module.funcs.iter().filter(only_panics).map(|it| it.id().index()));
    ensure!(!found.is_empty(), "the wasm has no panic function by a known name");
    Ok(found)
}

/// The path as it is in the source, with no hashes.
fn name(function: &Function) -> Option<String> {
    Some(format!("{:#}", demangle(function.name.as_deref()?)))
}

fn is_panic(name: &str) -> bool {
    name.starts_with("core::") && PANICS.iter().any(|part| name.contains(part))
}

/// It ends in a trap, and has no other way out.
fn never_returns(function: &LocalFunction) -> bool {
    let mut exits = Exits { body: function.entry_block(), found: false };
    dfs_in_order(&mut exits, function, function.entry_block());
    !exits.found && matches!(function.block(exits.body).last(), Some((Instr::Unreachable(_), _)))
}

struct Exits {
    body: InstrSeqId,
    found: bool,
}

impl<'a> Visitor<'a> for Exits {
    fn visit_instr(&mut self, instruction: &'a Instr, _: &'a InstrLocId) {
        self.found |= match instruction {
            Instr::Return(_) | Instr::ReturnCall(_) | Instr::ReturnCallIndirect(_) => true,
            Instr::Br(branch) => branch.block == self.body,
            Instr::BrIf(branch) => branch.block == self.body,
            Instr::BrTable(table) => {
                table.default == self.body || table.blocks.contains(&self.body)
            }
            _ => false,
        };
    }
}

#[cfg(test)]
mod tests {
    use walrus::{FunctionBuilder, FunctionId, InstrSeqBuilder};

    use super::*;

    const PANIC: &str = "core::panicking::panic_fmt";

    fn add(module: &mut Module, name: &str, ending: fn(&mut InstrSeqBuilder)) -> FunctionId {
        let mut builder = FunctionBuilder::new(&mut module.types, &[], &[]);
        ending(builder.name(name.into()).func_body().i32_const(7).drop());
        builder.finish(Vec::new(), &mut module.funcs)
    }

    fn trap(body: &mut InstrSeqBuilder) {
        body.unreachable();
    }

    fn becomes_a_trap(name: &str, ending: fn(&mut InstrSeqBuilder)) -> bool {
        let mut module = Module::default();
        add(&mut module, PANIC, trap);
        let function = add(&mut module, name, ending);
        find(&module).unwrap().contains(&function.index())
    }

    #[test]
    fn only_cores_panics_become_traps() {
        assert!(becomes_a_trap("core::option::unwrap_failed::h0123", trap));
        assert!(becomes_a_trap("_RNvNtCs1234_4core9panicking9panic_fmt", trap));
        assert!(!becomes_a_trap("decrypt::panicking::save", trap));
        assert!(!becomes_a_trap("js_sys::futures::future_to_promise", trap));
    }

    #[test]
    fn a_function_that_can_return_is_left_whatever_its_name() {
        assert!(!becomes_a_trap(PANIC, |_| {}));
        assert!(!becomes_a_trap(PANIC, |body| trap(body.block(None, |inner| _ = inner.return_()))));
        assert!(!becomes_a_trap(PANIC, |body| {
            let end = body.id();
            trap(body.i32_const(1).br_if(end));
        }));
    }

    #[test]
    fn it_fails_with_no_panic_or_with_a_hook() {
        let mut module = Module::default();
        assert!(find(&module).is_err());
        add(&mut module, PANIC, trap);
        add(&mut module, "std::panicking::set_hook", |_| {});
        assert!(find(&module).is_err());
    }
}
