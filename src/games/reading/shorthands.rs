//! The ways of saying things that every game has. `pattern.rs` explains how they are written.

/// What may stand between two phrases, or before the first.
pub const BETWEEN: &str = "STOP | (and|but|then|so|&) !$ | also | too | again | please
    | this (time|hand|deal) | ^ (ok|okay|right|well|oh)";

#[rustfmt::skip]
pub const SHORTHANDS: &[(&str, &str)] = &[
    ("<only>", "only | just"),
    // After these, a small count may be of odd tricks or of points.
    ("<got>", "[<only>] (got|get|gets|made|make|makes|had|managed|(ended [up]|finished) with
        |(has|have) (made|won)) [<only>]"),
    ("<won>", "[<only>] (won|win|wins) [<only>]"),
    ("<took>", "[<only>] (took|take|takes|(has|have) taken) [<only>]"),
    ("<gained>", "<took> | <got> | <won>"),
    ("<tricks>", "tricks | trick"),
    // `Ann had 5 spades` is about cards, and `Ann had 5 spades were trumps` is not.
    ("<cards>", "[of] SUIT !(were|was|are|as|trumps)"),
    ("<count>", "NUMBER (<tricks> | of them | !<cards>) | (a|a single) trick =1"),
    ("<no-tricks>", "(<gained> no <tricks> | (didn't|didnt|did not) (get|take|win|make)
        (any [tricks]|a [single] trick|one)) =0"),
    ("<none>", "(0|zero|none|nothing|nil|nought) =0"),
    ("<every-trick>", "the lot | every trick | all [of] the tricks | all of them | them all
        | everything"),
    ("<trumps>", "[(it|that) was | in|with|on] SUIT [[were|was|are|is|as|for] (trumps|trump)]
        | (trumps|trump) [were|was|are|is] , SUIT"),
    ("<names>", "NAME {, [and|&] NAME}"),
    ("<each>", "each | apiece"),
    ("<points>", "points | point | pts"),
    ("<minus>", "− | - | minus"),
    ("<plus>", "+ | plus"),
    ("<revoked>", "revoked | revokes | reneged"),
    ("<revoke>", "[[there was] a] (revoke|rev)"),
    ("<misdeal>", "[(it|that|there) was] [a] (misdeal|mis - deal) | [NAME] misdealt"),
];
