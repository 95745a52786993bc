//! Which of a question's answers some typed text means.

use crate::table::{Words, number};

/// Ways to say the same answer.
const ALIKE: [&[&str]; 4] = [
    &["ladies", "lady"],
    &["gents", "gentleman", "gentlemen"],
    &["no", "neither", "none", "nothing", "nope", "nobody"],
    &["yes", "yeah", "yep", "ok"],
];

/// Words that add nothing to an answer, unless they are all that is typed.
const FILLERS: [&str; 14] = [
    "the", "a", "and", "&", "had", "took", "got", "were", "was", "did", "trumps", "tricks",
    "please", "thanks",
];

fn spoken_words(text: &str) -> Vec<String> {
    Words::spoken(text)
        .into_iter()
        .map(|word| word.text)
        .collect()
}

/// Whether the answers are counts, which are typed as they are and not by their place in the list.
pub fn are_counts(labels: &[String]) -> bool {
    labels.iter().all(|label| label.parse::<u32>().is_ok())
}

/// The indexes of the answers that `typed` may mean. Only a single match chooses an answer.
pub fn meant(typed: &str, labels: &[String]) -> Vec<usize> {
    if typed.contains('?') {
        return Vec::new();
    }
    let mut typed = spoken_words(typed);
    if typed.iter().any(|word| !FILLERS.contains(&word.as_str())) {
        typed.retain(|word| !FILLERS.contains(&word.as_str()));
    }
    let answers: Vec<Answer> = labels.iter().map(|label| Answer::read(label)).collect();
    let those = |fits: &dyn Fn(&Answer) -> bool| -> Vec<usize> {
        (0..answers.len())
            .filter(|index| fits(&answers[*index]))
            .collect()
    };
    let says_all = |words: &[String], is_said: fn(&str, &str) -> bool| {
        typed
            .iter()
            .all(|one| words.iter().any(|word| is_said(one, word)))
    };
    match &typed[..] {
        [] => return Vec::new(),
        [_, ..] if are_counts(labels) => {
            return those(&|answer| typed.len() == 1 && says_all(&answer.words, is_same));
        }
        [figure] if figure.starts_with(|c: char| c.is_ascii_digit()) => {
            let mut mentioning = those(&|answer| says_all(answer.head(), is_same));
            if mentioning.len() == 1 {
                mentioning.retain(|index| answers[*index].words.first() == Some(figure));
            }
            return by_place(figure, labels.len(), mentioning);
        }
        [letter] if letter.chars().count() == 1 && letter.chars().all(char::is_alphabetic) => {
            return those(&|answer| answer.first_words().any(|word| word.starts_with(letter)));
        }
        _ => {}
    }
    // From the closest fit to the loosest.
    let fits: [&dyn Fn(&Answer) -> bool; 5] = [
        &|answer| answer.head() == typed,
        &|answer| says_all(answer.head(), is_same),
        &|answer| says_all(answer.head(), is_begun),
        &|answer| says_all(&answer.words, is_same),
        &|answer| says_all(&answer.words, is_begun),
    ];
    let mut found = fits.into_iter().map(those);
    found
        .find(|indexes| !indexes.is_empty())
        .unwrap_or_default()
}

/// The answers that a number may mean. It is a place in the list; but if that answer does not
/// mention it and others do, as with "three honours" or "5 players", it may mean those too.
fn by_place(figure: &str, answers: usize, mentioning: Vec<usize>) -> Vec<usize> {
    let place = figure
        .parse::<usize>()
        .ok()
        .and_then(|number| number.checked_sub(1));
    match place.filter(|place| *place < answers) {
        Some(place) if mentioning.contains(&place) => vec![place],
        Some(place) => [vec![place], mentioning].concat(),
        None => Vec::new(),
    }
}

fn is_same(typed: &str, word: &str) -> bool {
    let is_alike = ALIKE
        .iter()
        .any(|ways| ways.contains(&typed) && ways.contains(&word));
    typed == word || is_alike || number(typed).is_some_and(|value| Some(value) == number(word))
}

/// Whether `typed` is `word` or its start. "No" and "not" never match as the start of a longer
/// word, since they would reverse the answer.
fn is_begun(typed: &str, word: &str) -> bool {
    let may_begin = !["no", "not"].contains(&typed) && number(typed).is_none();
    is_same(typed, word) || (may_begin && word.starts_with(typed))
}

struct Answer {
    words: Vec<String>,
    /// How many of `words` stand before a colon or an arrow. The rest only explain the answer.
    head_length: usize,
}

impl Answer {
    fn read(label: &str) -> Self {
        let head = label.split([':', '→']).next().unwrap_or(label);
        Self {
            words: spoken_words(label),
            head_length: spoken_words(head).len(),
        }
    }

    fn head(&self) -> &[String] {
        &self.words[..self.head_length.min(self.words.len())]
    }

    /// The answer's first word, and the first word of a partner's name after `&`.
    fn first_words(&self) -> impl Iterator<Item = &String> {
        let is_word = |word: &&String| word.starts_with(char::is_alphanumeric);
        let parts = self.head().split(|word| word == "&");
        parts.filter_map(move |part| part.iter().find(is_word))
    }
}

#[cfg(test)]
mod tests {
    use super::meant;
    use crate::testing::rows;
    use crate::words::joined;

    #[test]
    fn words_a_number_or_a_first_letter_choose() {
        let suits = "♥ hearts; ♦ diamonds; ♠ spades; ♣ clubs; Misdeal";
        let sides = "Mum & Dad; Gran & Mary Ann";
        let claims = "Neither; Nora & Dad held three honours; Nora & Dad held four honours; \
                      Gran & Sam held three honours; Gran & Sam held four honours; Gran & Sam revoked";
        let penalties =
            "add 3 points → Mum 3, Gran 2; take 3 tricks → Mum 1, Gran 0; deduct 3 points → Mum 0";
        let cases = format!(
            "{suits}     | spades               | 3
             {suits}     | Spades were trumps.  | 3
             {suits}     | ♣                    | 4
             {suits}     | d                    | 2
             {suits}     | 2                    | 2
             {suits}     | a misdeal            | 5
             {suits}     | 6                    |
             {suits}     | 0                    |
             {suits}     | not hearts           |
             {suits}     | hearts or spades     |
             {suits}     | ...                  |
             {sides}     | Gran                 | 2
             {sides}     | ann                  | 2
             {sides}     | mum and dad          | 1
             {sides}     | d                    | 1
             {sides}     | m                    | 1 2
             {sides}     | mum and gran         |
             {sides}     | gran 9               |
             {sides}     | two                  |
             {claims}    | no                   | 1
             {claims}    | gran had 3           | 4
             {claims}    | sam revoked          | 6
             {claims}    | 2                    | 2
             {claims}    | 3                    | 3 2 4
             {claims}    | gran                 | 4 5 6
             {penalties} | 2                    | 2
             {penalties} | 3                    | 3
             {penalties} | tricks               | 2
             7; 8; 9; 1  | 1                    | 4
             7; 8; 9; 1  | nine tricks          | 3
             7; 8; 9; 1  | 2                    |
             Yes; No     | no thanks            | 2
             gents; ladies | a lady             | 2
             Jo; John    | jo                   | 1"
        );
        for [labels, typed, expected] in rows(&cases) {
            let labels: Vec<String> = labels.split("; ").map(String::from).collect();
            let places = meant(typed, &labels).into_iter().map(|index| index + 1);
            assert_eq!(joined(places, " "), expected, "{typed}");
        }
    }
}
