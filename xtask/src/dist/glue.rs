//! Trims what `wasm-bindgen` generates for the player, in ways that a minifier cannot see are safe.

use std::collections::HashMap;

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Output;

/// Where the generated code for fetching and streaming a module begins. It runs to the end of the script.
const GENERAL_LOADER: &str = "async function __wbg_load(";

/// The test that guards a look-up of the script's own address, which throws in a `srcdoc` or `blob:` frame.
const HAS_ADDRESS: &str = "typeof document !== 'undefined' && document.currentScript !== null";

/// A game already holds its module, so `wasm_bindgen({ module_or_path: bytes })` is the only call that it needs.
const BYTES_LOADER: &str = "
    return Object.assign(async ({ module_or_path }) => {
        const { instance } = await WebAssembly.instantiate(await module_or_path, __wbg_get_imports());
        return __wbg_finalize_init(instance);
    }, exports);
})({});";

/// Returns the script, having renamed the imports and internal exports in both it and the module.
pub fn shorten(output: &mut Output) -> Result<String> {
    let (bindings, _) = output.js().split_once(GENERAL_LOADER).context("wasm-bindgen's loader has changed")?;
    let mut script = bindings.replace(HAS_ADDRESS, "false") + BYTES_LOADER;

    let mut short_names = HashMap::new();
    let mut rename = |name: &mut String| {
        let next = format!("${}", short_names.len());
        *name = short_names.entry(name.clone()).or_insert(next).clone();
    };
    let module = output.wasm_mut();
    for import in module.imports.iter_mut() {
        script = script.replace(&format!("\"{}\"", import.module), "\"$\"");
        import.module = "$".into();
        rename(&mut import.name);
    }
    for export in module.exports.iter_mut().filter(|export| export.name.contains("__")) {
        rename(&mut export.name);
    }
    Ok(replace_identifiers(&script, &short_names))
}

fn replace_identifiers(script: &str, names: &HashMap<String, String>) -> String {
    let is_boundary = |character: char| !(character.is_alphanumeric() || character == '_' || character == '$');
    let mut replaced = String::new();
    for piece in script.split_inclusive(is_boundary) {
        let word = piece.trim_end_matches(is_boundary);
        replaced += names.get(word).map_or(word, String::as_str);
        replaced += &piece[word.len()..];
    }
    replaced
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_identifiers_are_replaced() {
        let names = HashMap::from([("__free".to_owned(), "$0".to_owned())]);
        assert_eq!(
            replace_identifiers("wasm.__free(__free_all, a__free); __free", &names),
            "wasm.$0(__free_all, a__free); $0"
        );
    }
}
