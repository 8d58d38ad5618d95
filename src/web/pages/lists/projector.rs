//! A list's QR code, as large as the screen allows, with its name and none of its words.

use leptos::prelude::*;

use super::qr_code::{Modules, QrPicture};
use super::sharing::link_to;
use crate::rules::list::List;
use crate::text::{say, shelf as said};
use crate::web::browser::{keys, picture};
use crate::web::routes::Route;
use crate::web::state::Shell;
use crate::web::ui::Button;

#[component]
pub fn Projector(list: List) -> impl IntoView {
    let router = Shell::get().router;
    let (title, file) = (list.title().to_owned(), said::file_name(list.title()) + ".png");
    let heading =
        if title.is_empty() { said::activity(list.setup().activity) } else { title.clone() };
    let modules = Modules::of(&link_to(&list, &router.location().query));
    let close = move || router.go_back_or_to(Route::Lists);
    keys::on_escape(close);
    let save_button = modules.clone().map(|Modules { side, dark }| {
        let save = move || _ = picture::download_grid(&file, &title, side, &dark);
        view! { <Button label=say!(lists.save_picture) on_press=save /> }
    });
    view! {
        <div class="projector">
            <h1 dir="auto">{heading}</h1>
            <QrPicture modules />
            <div class="row">{save_button} <Button label=say!(lists.close) on_press=close /></div>
        </div>
    }
}
