//! Names as people write them: `Mum, Dad, Gran and Mary Ann`, `Mum and Dad v Gran and Sam`.

use super::lineup::versus;
use super::{Lineup, Name, fold};
use crate::refusal::Result;

/// How many loose words could be four names, of one word or of two.
const COULD_BE_FOUR: std::ops::RangeInclusive<usize> = 5..=8;

impl Lineup {
    /// Every way to read a list of names. `known` are those on the books, which settle most doubts.
    pub fn readings(text: &str, known: &[Name]) -> Result<Vec<Self>> {
        // A `+` may be two who share a seat, if there are a table's worth of seats all the same.
        let is_shared = |lineup: &Self| !lineup.sharing.is_empty() && lineup.players.len() >= 4;
        let shared = Self::parse(&[text.replace(" and ", ", ")])
            .ok()
            .filter(is_shared);
        match (shared, Self::unshared_readings(text, known)) {
            (Some(shared), _) if !text.contains(',') && versus(text).is_none() => Ok(vec![shared]),
            (Some(shared), Ok(apart)) if versus(text).is_none() => {
                Ok([vec![shared], apart].concat())
            }
            (_, apart) => apart,
        }
    }

    fn unshared_readings(text: &str, known: &[Name]) -> Result<Vec<Self>> {
        let words = text.replace(',', " , ").replace(['&', '+'], " & ");
        let words: Vec<&str> = words.split_whitespace().collect();
        let is_one_name = |at: usize| {
            let around = words
                .get(at.saturating_sub(1)..at + 2)
                .map(|three| three.join(" "));
            around.is_some_and(|name| is_known(&name, known))
        };
        let signs = words.iter().enumerate().map(|(at, word)| {
            if word.eq_ignore_ascii_case("and") && !is_one_name(at) {
                "&"
            } else {
                word
            }
        });
        let text = Vec::from_iter(signs).join(" ").replace(", &", ",");

        if let Some((us, them)) = versus(&text) {
            return Self::against(us, them, &text).map(|lineup| vec![lineup]);
        }
        if !text.contains(',') && text.matches('&').count() < 2 {
            return splits(&text, known);
        }
        let as_listed = Self::clockwise(text.split([',', '&']))?;
        let couples = text.split(',').filter(|group| !group.trim().is_empty());
        if !couples.map(|group| group.matches('&').count()).eq([1, 1]) {
            return Ok(vec![as_listed]);
        }
        // "&" makes a partnership, but "and" may only join a list.
        let partnered = Self::parse(&[&text])?;
        if words.contains(&"&") {
            return Ok(vec![partnered]);
        }
        Ok(vec![partnered, as_listed])
    }

    /// Two partnerships, and after the second any who wait.
    fn against(us: &str, them: &str, whole: &str) -> Result<Self> {
        let names = |side: &str| {
            let by: &[char] = if side.contains([',', '&']) {
                &[',', '&']
            } else {
                &[' ']
            };
            Self::clockwise(side.split(by)).map(|lineup| lineup.players)
        };
        // "The kids" are two people, but not two names.
        let is_a_group =
            |side: &str| fold(side).trim().starts_with("the ") && !side.contains([',', '&']);
        if is_a_group(us) || is_a_group(them) {
            return Err(super::lineup::unclear(whole));
        }
        match (&names(us)?[..], &names(them)?[..]) {
            ([north, south], [east, west, waiting @ ..])
                if waiting.is_empty() || them.contains(',') =>
            {
                let seated = [north, east, south, west].into_iter();
                Ok(Self {
                    players: seated.chain(waiting).cloned().collect(),
                    partnered: true,
                    ..Self::default()
                })
            }
            // The `v` may be part of a name, as in Henry V.
            _ if whole.contains(" V ") => Self::clockwise(whole.split([',', '&'])),
            _ => Err(super::lineup::unclear(whole)),
        }
    }

    fn clockwise(names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        let given = names
            .into_iter()
            .filter(|name| !name.as_ref().trim().is_empty());
        Ok(Self {
            players: given
                .map(|name| Name::new(name.as_ref()))
                .collect::<Result<_>>()?,
            ..Self::default()
        })
    }
}

/// Each name in `ann and bob` or `ann smith bob`. Only the name of one of `players` is taken to
/// have several words.
pub fn names_apart(text: &str, players: &[Name]) -> Vec<String> {
    let text = text.replace([',', '&'], " , ");
    let words = Vec::from_iter(text.split_whitespace());
    let (mut names, mut rest) = (Vec::new(), &words[..]);
    while let [first, ..] = rest {
        let length = (1..=rest.len().min(Name::LONGEST))
            .rfind(|length| is_known(&rest[..*length].join(" "), players));
        if length.is_some() || ![",", "and", "with", "then", "above"].contains(first) {
            names.push(rest[..length.unwrap_or(1)].join(" "));
        }
        rest = &rest[length.unwrap_or(1)..];
    }
    names
}

fn is_known(text: &str, known: &[Name]) -> bool {
    Name::stored(text).is_ok_and(|name| known.contains(&name))
}

/// The readings of names with no commas: each word a player, or some of them two to a name.
fn splits(text: &str, known: &[Name]) -> Result<Vec<Lineup>> {
    let (listed, last) = text.split_once('&').unwrap_or((text, ""));
    let mut names: Vec<String> = Vec::new();
    for word in listed.split_whitespace() {
        match names.last_mut() {
            Some(name)
                if is_known(&format!("{name} {word}"), known)
                    && !(is_known(name, known) && is_known(word, known)) =>
            {
                *name = format!("{name} {word}");
            }
            _ => names.push(word.into()),
        }
    }
    let joinable = names.len();
    names.extend(Some(last.trim().to_owned()).filter(|last| !last.is_empty()));

    let mut readings = vec![Lineup::clockwise(&names)];
    if COULD_BE_FOUR.contains(&names.len()) {
        let may_join = |at: usize| {
            let pair = format!("{} {}", names[at], names[at + 1]);
            let are_two = is_known(&names[at], known) && is_known(&names[at + 1], known);
            at + 1 < joinable && (!are_two || is_known(&pair, known))
        };
        // Each bit joins a word to the next.
        for joins in 0_u32..1 << (names.len() - 1) {
            let joins_next = |at: usize| joins >> at & 1 == 1;
            let makes_four =
                names.len() - joins.count_ones() as usize == 4 && joins & joins >> 1 == 0;
            if makes_four && (0..names.len()).filter(|at| joins_next(*at)).all(may_join) {
                let separated = names
                    .iter()
                    .enumerate()
                    .map(|(at, name)| format!("{name}{}", if joins_next(at) { ' ' } else { ',' }));
                readings.push(Lineup::clockwise(String::from_iter(separated).split(',')));
            }
        }
    }
    if readings.iter().any(Result::is_ok) {
        readings.retain(Result::is_ok);
    }
    readings.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::Lineup;
    use crate::testing::{names, rows};
    use crate::words::joined;

    #[test]
    fn names_are_read_as_people_write_them() {
        let cases = "
            Mum, Dad, Gran and Mary Ann   |                     | Mum/Dad/Gran/Mary Ann
            Mum, Dad, Gran, and Sam       |                     | Mum/Dad/Gran/Sam
            Mum Dad Gran and Mary Ann     |                     | Mum/Dad/Gran/Mary Ann
            Mum and Dad and Gran and Sam  |                     | Mum/Dad/Gran/Sam
            Mum and Dad v Gran and Sam    |                     | Mum/Gran/Dad/Sam
            Mum+Dad against Gran & Sam    |                     | Mum/Gran/Dad/Sam
            Mum+Jo Dad Gran Sam           |                     | Mum+Jo/Dad/Gran/Sam
            Mum+Jo, Dad, Gran and Sam     |                     | Mum+Jo/Dad/Gran/Sam or Mum/Jo/Dad/Gran/Sam
            Mum, Dad vs Gran, Sam         |                     | Mum/Gran/Dad/Sam
            Mum Dad v Gran Sam            |                     | Mum/Gran/Dad/Sam
            Mum & Dad v Gran & Sam, Jo    |                     | Mum/Gran/Dad/Sam/Jo
            Mum & Dad, Gran & Sam         |                     | Mum/Gran/Dad/Sam
            Mum and Dad, Gran and Sam     |                     | Mum/Gran/Dad/Sam or Mum/Dad/Gran/Sam
            Henry V, Dad, Gran, Sam       |                     | Henry V/Dad/Gran/Sam
            Mum Dad Gran Sam              |                     | Mum/Dad/Gran/Sam
            Mum Dad Gran Mary Ann         | Mum, Dad, Gran      | Mum/Dad/Gran/Mary/Ann or Mum/Dad/Gran Mary/Ann or Mum/Dad/Gran/Mary Ann
            Mum Dad Gran Mary Ann         | Mary Ann,           | Mum/Dad/Gran/Mary Ann
            Mum Dad Gran Sam Jo           | Mum Dad Gran Sam Jo | Mum/Dad/Gran/Sam/Jo
            Mum Dad v Gran Mary Ann       |                     | refused
            Mum and Dad against the kids  |                     | refused
            Mum v Gran                    |                     | refused";
        for [typed, known, expected] in rows(cases) {
            let read =
                Lineup::readings(typed, &names(known)).map_or("refused".into(), |readings| {
                    joined(
                        readings.iter().map(|lineup| lineup.seats().join("/")),
                        " or ",
                    )
                });
            assert_eq!(read, expected, "{typed}");
        }
    }
}
