//! A link as a QR code.

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::text::say;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: u32 = 4;

#[derive(Clone, PartialEq, Eq)]
pub struct Modules {
    /// With the border.
    pub side: u32,
    pub dark: Vec<(u32, u32)>,
}

impl Modules {
    /// `None` if the link is too long.
    pub fn of(link: &str) -> Option<Self> {
        let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
        let all = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        let dark = all.filter(|&(x, y)| code.get_module(x, y));
        let dark = dark.map(|(x, y)| (x as u32 + QUIET_ZONE, y as u32 + QUIET_ZONE)).collect();
        Some(Self { side: code.size() as u32 + 2 * QUIET_ZONE, dark })
    }
}

/// The code, or the reason why there is none.
#[component]
pub fn QrPicture(modules: Option<Modules>) -> impl IntoView {
    let Some(Modules { side, dark }) = modules else {
        return view! { <p>{say!(lists.no_qr_code)}</p> }.into_any();
    };
    let path: String = dark.iter().map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    view! {
        <svg
            class="qr"
            role="img"
            aria-label=say!(lists.qr_code)
            viewBox=format!("0 0 {side} {side}")
        >
            <path d=path />
        </svg>
    }
    .into_any()
}
