//! Moves code to a chunk of wasm, which is fetched when first called: see `xtask/src/split.rs`.

/// Defines an async function that gives `$value`, which goes in `$chunk` with whatever only it uses.
/// A debug build stays in one piece, so that `trunk serve` is as quick as it can be.
macro_rules! lazy {
    (home, $name:ident: $kind:ty = $value:expr) => {
        async fn $name() -> Result<$kind, wasm_split_helpers::SplitLoaderError> {
            Ok($value)
        }
    };
    ($chunk:ident, $name:ident: $kind:ty = $value:expr) => {
        #[cfg(all(target_arch = "wasm32", not(debug_assertions)))]
        #[wasm_split_helpers::wasm_split($chunk, fallible)]
        fn $name() -> Result<$kind, wasm_split_helpers::SplitLoaderError> {
            Ok($value)
        }

        #[cfg(not(all(target_arch = "wasm32", not(debug_assertions))))]
        $crate::web::lazy::lazy!(home, $name: $kind = $value);
    };
}
pub(crate) use lazy;
