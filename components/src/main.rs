//! The page. It draws the store's state and carries out its effects; the rules live in the `corner` crate.

mod app;
mod browser;
mod dialogs;
mod host;
mod notices;
mod pages;
mod play;
mod review;
mod widgets;

fn main() {
    // Set through Yew, which would otherwise install its own. The boot script shows the message, since after a panic no
    // Rust can be trusted to.
    yew::set_custom_panic_hook(Box::new(|info| {
        web_sys::console::error_1(&info.to_string().into());
        browser::signal("corner-crashed");
    }));
    host::start();
    if let Some(root) = browser::find("#app") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
    browser::signal("corner-started");
}
