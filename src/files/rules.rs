//! House rules, in a small file that people write by hand.

use crate::games::Rules;
use crate::refusal::{Code, Result};
use crate::words::{excerpt, joined, nearest};

pub fn parse_rules(text: &str) -> Result<Rules> {
    let table: toml::Table = text.parse().or_else(|error: toml::de::Error| {
        as_toml(text).parse().map_err(|_| {
            let at = error.span().map_or(0, |span| span.start);
            let line = text
                .as_bytes()
                .iter()
                .take(at)
                .filter(|byte| **byte == b'\n')
                .count();
            Code::BadRules.refuse(
                format!(
                    "line {} cannot be read ({}): `{}`",
                    line + 1,
                    error.message().trim(),
                    excerpt(text.lines().nth(line).unwrap_or_default())
                ),
                "Give each setting once, on a line of its own, \
                 as in `base = \"short\"` or `game = 7`.",
            )
        })
    })?;
    let (bases, settings): (Vec<_>, Vec<_>) = table
        .iter()
        .partition(|(key, _)| key.trim().eq_ignore_ascii_case("base"));
    let base = match bases[..] {
        [] if settings.is_empty() => {
            return Err(Code::BadRules.refuse(
                "It has no settings.",
                "Start it with `base = \"short\"`, and then give any that differ.",
            ));
        }
        [] => Rules::default(),
        [(_, name)] => Rules::preset(&plain(name))?,
        _ => return Err(Code::BadRules.refuse("`base` is given twice.", "Keep one.")),
    };
    settings.into_iter().try_fold(base, |rules, (key, value)| {
        rules
            .with(key, &plain(value))
            .map_err(|refusal| match nearest(key, ["base"]) {
                Some(_) => {
                    refusal.remedied("Did you mean `base`, which names the preset to start from?")
                }
                None if bases.is_empty() && !rules.keys().contains(key) => {
                    let advice = format!(
                        "{} For another game, start the file with a line like `base = \"solo\"`.",
                        refusal.remedy.advice
                    );
                    refusal.remedied(advice)
                }
                None => refusal,
            })
    })
}

/// A TOML value as it would be given to `--set`.
fn plain(value: &toml::Value) -> String {
    match value {
        toml::Value::String(text) => text.clone(),
        toml::Value::Array(items) => joined(items.iter().map(plain), ","),
        // One of Solo's calls, by its parts.
        toml::Value::Table(parts) => joined(
            parts
                .iter()
                .map(|(part, value)| format!("{part}:{}", plain(value).replace(',', "/"))),
            ",",
        ),
        other => other.to_string(),
    }
}

/// Mends what people type for TOML: bare words, a word processor's quotes, a colon for `=`.
fn as_toml(text: &str) -> String {
    let lines = text
        .lines()
        .map(|line| line.split('#').next().unwrap_or_default().trim())
        .map(|line| match line.split_once(['=', ':']) {
            Some((key, value)) => {
                let bare = |part: &str| {
                    toml::Value::from(
                        part.replace(['"', '\'', '“', '”', '‘', '’', '[', ']'], "")
                            .trim(),
                    )
                };
                format!("{} = {}", bare(key), bare(value))
            }
            None => line.into(),
        });
    joined(lines, "\n")
}
