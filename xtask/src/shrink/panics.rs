//! A release has no panic hook, so a panic formats a message that goes nowhere, and then traps.
//! Trapping at once does the same, and lets wasm-opt drop the formatting.

use anyhow::{Result, ensure};
use walrus::ir::{Instr, InstrLocId, InstrSeqId, Visitor, dfs_in_order};
use walrus::{FunctionKind, LocalFunction, Module};

/// The functions of `core` that start a panic.
const PANICS: [&str; 6] = [
    "::panicking::",
    "::slice_error_fail",
    "::unwrap_failed",
    "::expect_failed",
    "::panic_already",
    "::slice_index_fail",
];

pub fn trap_at_once(module: &mut Module) -> Result<()> {
    let names = || module.funcs.iter().filter_map(|function| function.name.as_deref());
    ensure!(
        !names().any(|name| name.contains("::panicking::set_hook")),
        "the release sets a panic hook, which bare traps would skip"
    );
    let mut trapped = 0;
    for function in module.funcs.iter_mut() {
        if let (Some(name), FunctionKind::Local(body)) = (&function.name, &mut function.kind)
            && is_panic(name)
            && never_returns(body)
        {
            let mut body = body.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
            trapped += 1;
        }
    }
    ensure!(trapped > 0, "the wasm has no panic function by a known name");
    Ok(())
}

/// Newer compilers write `core[hash]::`.
fn is_panic(name: &str) -> bool {
    (name.starts_with("core::") || name.starts_with("core["))
        && PANICS.iter().any(|part| name.contains(part))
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
        trap_at_once(&mut module).unwrap();
        module.funcs.get(function).kind.unwrap_local().size() == 1
    }

    #[test]
    fn only_cores_panics_become_traps() {
        assert!(becomes_a_trap("core::option::unwrap_failed::h0123", trap));
        assert!(becomes_a_trap("core[0123]::panicking::panic", trap));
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
        assert!(trap_at_once(&mut module).is_err());
        add(&mut module, PANIC, trap);
        add(&mut module, "std::panicking::set_hook", |_| {});
        assert!(trap_at_once(&mut module).is_err());
    }
}
