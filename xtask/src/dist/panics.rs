//! A panic in a browser prints nothing and ends in a trap, so the code that words its message is dead weight.

use wasm_bindgen_cli_support::Output;

/// Parts of the names of the standard library's functions that only ever panic.
const PANICKING: [&str; 8] = [
    "9panicking",
    "::panicking::",
    "slice_index_fail",
    "slice_error_fail",
    "unwrap_failed",
    "expect_failed",
    "capacity_overflow",
    "panic_already",
];

/// Makes each of them trap at once. Every check that leads to one stays.
pub fn trap_at_once(output: &mut Output) {
    let module = output.wasm_mut();
    let panics = |name: &str| PANICKING.iter().any(|part| name.contains(part));
    let named = module.funcs.iter().filter(|function| function.name.as_deref().is_some_and(panics));
    for id in named.map(|function| function.id()).collect::<Vec<_>>() {
        let mut body = module.funcs.get_mut(id).kind.unwrap_local_mut().builder_mut().func_body();
        body.instrs_mut().clear();
        body.unreachable();
    }
}
