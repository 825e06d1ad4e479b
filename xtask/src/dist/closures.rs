//! `wasm-bindgen` exports the shim of each closure that is used, yet leaves those of all `js-sys`'s in the function table.

use walrus::{ElementItems, FunctionId};
use wasm_bindgen_cli_support::Output;

/// Puts one shim in the place of every other in the table, through which none is ever called.
pub fn drop_unused_shims(output: &mut Output) {
    let module = output.wasm_mut();
    let is_shim =
        |id: FunctionId| module.funcs.get(id).name.as_deref().is_some_and(|name| name.contains("closures::_::invoke"));
    for element in module.elements.iter_mut() {
        let ElementItems::Functions(functions) = &mut element.items else { continue };
        let Some(first) = functions.iter().copied().find(|&id| is_shim(id)) else { continue };
        functions.iter_mut().filter(|id| is_shim(**id)).for_each(|id| *id = first);
    }
}
