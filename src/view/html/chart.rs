//! Running points as an SVG line chart.
//!
//! Only the lines are stretched to fit, so the labels are as readable on a phone as on a laptop.

use std::cmp::Reverse;

use maud::{Markup, html};

use crate::games::Wins;
use crate::reports::Running;
use crate::words::{joined, signed};

/// The most lines drawn. The style sheet has this many colours and dash patterns.
const MOST_LINES: usize = 8;
const MOST_POINTS: usize = 400;

pub fn running(title: &str, running: &Running) -> Markup {
    lines(title, running, &|_| String::new())
}

/// `class_of` gives a further class for a name's line, to colour it by.
pub fn lines(title: &str, running: &Running, class_of: &dyn Fn(&str) -> String) -> Markup {
    let Some([first, last]) = &running.ends else {
        return html! {};
    };
    let mut lines: Vec<(&String, &Vec<(usize, i64)>)> = running.lines.iter().collect();
    let end = |line: &[(usize, i64)]| line.last().map_or(0, |(_, total)| *total);
    lines.sort_by_key(|(_, line)| Reverse((line.len(), running.wins.merit(end(line)))));
    lines.truncate(MOST_LINES);
    lines.sort_by_key(|(_, line)| Reverse(running.wins.merit(end(line))));

    let totals = || {
        lines
            .iter()
            .flat_map(|(_, line)| line.iter())
            .map(|(_, total)| *total)
            .chain([0])
    };
    let (low, high) = (
        totals().min().unwrap_or(0),
        totals().max().unwrap_or(0).max(1),
    );
    let step = round_step(high - low);
    let (bottom, top) = (low.div_euclid(step), (high + step - 1).div_euclid(step));
    let y = |total: i64| {
        let from_best = match running.wins {
            Wins::Highest => top * step - total,
            Wins::Lowest => total - bottom * step,
        };
        100.0 * from_best as f64 / ((top - bottom) * step) as f64
    };
    let x = |at: usize| 100.0 * at as f64 / running.steps as f64;
    let path = |line: &[(usize, i64)]| {
        // The line stays level between the steps in which the player took part.
        let mut before = 0;
        let kept = line
            .iter()
            .step_by(line.len().div_ceil(MOST_POINTS).max(1))
            .chain(line.last());
        let mut points = Vec::new();
        for &(at, total) in kept {
            points.extend([(at - 1, before), (at, total)]);
            before = total;
        }
        points.push((running.steps, end(line)));
        points.dedup_by(|later, earlier| later.0 <= earlier.0);
        joined(
            points
                .into_iter()
                .map(|(at, total)| format!("{:.2},{:.2}", x(at), y(total))),
            " ",
        )
    };
    let class = |index: usize, name: &str| {
        format!("line{index} {}", class_of(name))
            .trim_end()
            .to_owned()
    };
    html! {
        section.wide {
            h2 { (title) }
            figure.chart {
                svg role="img" aria-label=(format!("{title}, from {first} to {last}")) {
                    @for total in (bottom..=top).map(|tick| tick * step) {
                        @let at = format!("{:.2}%", y(total));
                        line.zero[total == 0] x1="0" x2="100%" y1=(at) y2=(at) {}
                        text x="-8" y=(at) { (signed(total)) }
                    }
                    svg viewBox="0 0 100 100" preserveAspectRatio="none" {
                        @for (index, (name, line)) in lines.iter().enumerate() {
                            polyline class=(class(index, name)) points=(path(line)) {
                                title { (name) }
                            }
                        }
                    }
                }
                figcaption { span { (first) } span { (last) } }
            }
            ul.legend {
                @for (index, (name, line)) in lines.iter().enumerate() {
                    li {
                        svg width="34" height="10" {
                            polyline class=(class(index, name)) points="0,5 34,5" {}
                        } bdi { (name) } " " b { (signed(end(line))) }
                    }
                }
            }
            @if running.wins == Wins::Lowest { p.quiet { "The lowest total wins, and is drawn at the top." } }
            @if running.lines.len() > MOST_LINES {
                p.quiet { "The " (MOST_LINES) " who played most are drawn." }
            }
        }
    }
}

/// The least of 1, 2, 5, 10, 20 and so on that covers `span` in six steps.
fn round_step(span: i64) -> i64 {
    let steps = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    steps
        .into_iter()
        .find(|step| step * 6 >= span)
        .unwrap_or(span)
}
