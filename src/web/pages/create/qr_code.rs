//! A link as a QR code.

use qrcodegen::QrCodeEcc;

use crate::text::say;
use crate::web::prelude::*;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// The code, or the reason why there is none.
#[component]
pub fn QrCode(link: String) -> impl IntoView {
    let Ok(code) = qrcodegen::QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low) else {
        return view! { <p>{say!(create.no_qr_code)}</p> }.into_any();
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let path: String = modules
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{x} {y}h1v1h-1z"))
        .collect();
    let side = code.size() + 2 * QUIET_ZONE;
    view! {
        <svg
            class="qr"
            role="img"
            aria-label=say!(create.qr_code)
            viewBox=format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")
        >
            <path d=path />
        </svg>
    }
    .into_any()
}
