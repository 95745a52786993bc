//! Pages that are served from a folder of a host, and not from its root.
//!
//! Every screen writes its paths from `/`, and the folder is put before them here.

/// The attributes whose values are paths.
const PATHS: [&str; 8] = [
    "href",
    "src",
    "action",
    "formaction",
    "data-sends",
    "data-preview",
    "data-uploads",
    "data-root",
];

/// Any `"` in a user's text has been escaped, so only the pages' own attributes can match.
pub fn under(root: &str, html: String) -> String {
    if root.is_empty() {
        return html;
    }
    let root = maud::html! { (root) }.into_string();
    let mut parts = html.split("=\"/");
    let mut moved = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let attribute = moved.rsplit(' ').next().unwrap_or_default();
        let folder = if PATHS.contains(&attribute) {
            &*root
        } else {
            ""
        };
        moved.extend(["=\"", folder, "/", part]);
    }
    moved
}
