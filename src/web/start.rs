mod app;
mod browser;
mod components;
mod lazy;
mod owner;
mod pages;
mod state;

/// Smaller in the wasm than the default allocator, and it reuses freed memory as well.
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

pub fn start() {
    // A release shows its reload notice on any panic, and is lighter without the message.
    #[cfg(debug_assertions)]
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));

    leptos::mount::mount_to_body(app::App);
}
