//! wasm-bindgen ends each import's name with 16 random digits, which gzip cannot shorten.

use anyhow::{Result, ensure};
use walrus::Module;

/// Numbers them instead, in the wasm and in the script that is returned.
pub fn shorten(module: &mut Module, mut script: String) -> Result<String> {
    let mut count = 0;
    for import in module.imports.iter_mut().filter(|import| import.name.starts_with("__wbg_")) {
        let (long, short) = (&import.name, format!("_{count}"));
        ensure!(
            script.matches(long).count() == 1 && script.contains(&format!(" {long}: ")),
            "the script must name {long} once, as a key"
        );
        script = script.replace(long, &short);
        import.name = short;
        count += 1;
    }
    ensure!(count > 0, "the wasm has no import of wasm-bindgen's");
    Ok(script)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shortened(import: &str, script: &str) -> Result<(String, String)> {
        let mut module = Module::default();
        let kind = module.types.add(&[], &[]);
        let (_, import) = module.add_import_func("glue", import, kind);
        let script = shorten(&mut module, script.into())?;
        Ok((module.imports.get(import).name.clone(), script))
    }

    #[test]
    fn both_sides_get_the_same_name() {
        let renamed = shortened("__wbg_now_1f", "{ __wbg_now_1f: f }").unwrap();
        assert_eq!(renamed, ("_0".into(), "{ _0: f }".into()));
    }

    #[test]
    fn it_fails_unless_the_name_is_one_key() {
        assert!(shortened("now", "{ now: f }").is_err());
        for script in ["", "log('__wbg_now_1f')", "{ __wbg_now_1f: f, __wbg_now_1f2: g }"] {
            assert!(shortened("__wbg_now_1f", script).is_err(), "{script}");
        }
    }
}
