//! Scoring a rubber with the library.
//!
//! `cargo run --example referee`

use whist_marker::{Refusal, Rubber, Rules, Side, Step};

fn main() -> Result<(), Refusal> {
    let mut rubber = Rubber::new(Rules::default());
    for line in [
        "h ns 8 hon ns 3",
        "s ew 7 hon ns 4",
        "d ns 7",
        "c ew 13 revoke ew add",
        "h ns 8",
    ] {
        let scored = rubber.record(rubber.parse(line)?)?;
        println!(
            "{line:24}{}-{}",
            scored.after()[Side::NorthSouth],
            scored.after()[Side::EastWest]
        );
        for step in scored.steps() {
            match step {
                Step::HonoursBarred { side, at, .. } => {
                    println!("  {side} began at {at}, and score no honours")
                }
                Step::HeldShort { side, at, .. } => println!("  {side} revoked, and stop at {at}"),
                _ => {}
            }
        }
        if let Some(game) = scored.game() {
            println!("  game to {}, worth {}", game.winner(), game.value());
        }
    }
    let position = rubber.position();
    if let Some(winner) = position.winner() {
        println!("rubber to {winner}, net {}", position.net(winner));
    }
    Ok(())
}
