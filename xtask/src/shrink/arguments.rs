//! Finds the constants that only a trap is given: a panic's message, its place in the source, and the
//! code that would format its value.

use std::ops::Range;

use anyhow::Result;
use wasmparser::{FunctionBody, Operator};

/// The places of the constants from which the code runs straight into a call of one of `traps`. Nothing
/// lies between that could branch, or call anything else, so no value of theirs changes the outcome.
pub fn of_traps(body: &FunctionBody, traps: &[usize]) -> Result<Vec<Range<usize>>> {
    let (mut found, mut run) = (Vec::new(), Vec::new());
    let mut operators = body.get_operators_reader()?;
    while !operators.eof() {
        let (operator, start) = operators.read_with_offset()?;
        match operator {
            Operator::I32Const { .. } => {
                run.push(start as usize..operators.original_position() as usize)
            }
            Operator::Call { function_index } if traps.contains(&(function_index as usize)) => {
                found.append(&mut run)
            }
            _ if only_moves_values(&operator) => {}
            _ => run.clear(),
        }
    }
    Ok(found)
}

fn only_moves_values(operator: &Operator) -> bool {
    use Operator::*;
    matches!(
        operator,
        LocalGet { .. }
            | LocalSet { .. }
            | LocalTee { .. }
            | I64Const { .. }
            | I32Load { .. }
            | I64Load { .. }
            | I32Store { .. }
            | I64Store { .. }
            | I32Add
            | I32Sub
            | I64Or
            | I64Shl
            | I64ExtendI32U
    )
}

#[test]
fn only_a_constant_that_leads_straight_to_a_trap_is_found() {
    let found = |code: &[u8]| {
        let body = [&[0], code, &[0x0b]].concat();
        let places =
            of_traps(&FunctionBody::new(wasmparser::BinaryReader::new(&body, 0)), &[7]).unwrap();
        Vec::from_iter(places.into_iter().map(|place| body[place.end - 1]))
    };
    let (constant, call, branch_if, local_set) = (0x41, 0x10, 0x0d, 0x21);
    assert_eq!(found(&[constant, 1, local_set, 0, constant, 2, call, 7]), [1, 2]);
    assert_eq!(found(&[constant, 1, branch_if, 0, constant, 2, call, 7]), [2]);
    assert_eq!(found(&[constant, 1, call, 6, call, 7, constant, 3]), [0; 0]);
}
