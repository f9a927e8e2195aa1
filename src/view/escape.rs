//! Users' text in markup.

/// Text that stays text in HTML and XML, in an element or in a quoted attribute.
pub(super) fn escaped(text: &str) -> String {
    // XML forbids these two even when they are escaped.
    let text = crate::text::printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    html_escape::encode_quoted_attribute(&text).into_owned()
}
