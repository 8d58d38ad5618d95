fn main() -> std::process::ExitCode {
    decrypt::run(option_env!("DECRYPT_SITE_URL"))
}
