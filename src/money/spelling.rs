//! The singulars and plurals of things that are played for.

/// Singulars and plurals that the rules in `plural` and `singular` would get wrong.
const IRREGULAR: &[(&str, &str)] = &[
    ("brownie", "brownies"),
    ("cookie", "cookies"),
    ("die", "dice"),
    ("fish", "fish"),
    ("leaf", "leaves"),
    ("loaf", "loaves"),
    ("pie", "pies"),
    ("potato", "potatoes"),
    ("sheep", "sheep"),
    ("smartie", "smarties"),
    ("sweetie", "sweeties"),
    ("tomato", "tomatoes"),
];

/// Scorebooks hold what this returns, so its answers must never change.
pub fn plural(word: &str) -> String {
    if let Some((_, many)) = IRREGULAR
        .iter()
        .find(|(one, many)| word == *one || word == *many)
    {
        (*many).into()
    } else if !word.is_ascii() {
        word.into()
    } else if ["ss", "sh", "ch", "x"]
        .iter()
        .any(|end| word.ends_with(end))
    {
        format!("{word}es")
    } else if word.ends_with('s') {
        word.into()
    } else if let Some(stem) = word
        .strip_suffix('y')
        .filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u']))
    {
        format!("{stem}ies")
    } else {
        format!("{word}s")
    }
}

/// The singular of `many` that `reads_back` accepts, or `many` itself if there is none.
pub fn singular(many: &str, reads_back: impl Fn(&String) -> bool) -> String {
    if let Some((one, _)) = IRREGULAR.iter().find(|(_, known)| many == *known) {
        return (*one).into();
    }
    let guesses = [("ies", "y"), ("es", ""), ("s", "")]
        .map(|(end, instead)| Some(format!("{}{instead}", many.strip_suffix(end)?)));

    guesses
        .into_iter()
        .flatten()
        .find(reads_back)
        .unwrap_or_else(|| many.into())
}
