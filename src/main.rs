fn main() -> std::process::ExitCode {
    // A page knows its own address, so a new one need not compile the wasm again.
    #[cfg(target_arch = "wasm32")]
    return decrypt::run(None);
    #[cfg(not(target_arch = "wasm32"))]
    decrypt::run(option_env!("DECRYPT_SITE_URL"))
}
