//! Users' text in markup.

/// Text that stays text in HTML and XML, in an element or in a quoted attribute.
pub(super) fn escaped(text: &str) -> String {
    let text = crate::text::printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\'', "&#39;")
}
