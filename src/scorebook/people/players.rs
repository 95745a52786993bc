//! Players, their names and their purses. An old name stays as an alias, so that an import cannot
//! bring it back.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;
use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};

use crate::money::{LedgerEntry, Purses};
use crate::refusal::{Code, Result};
use crate::remedy::{Listing, Remedy};
use crate::scorebook::actions::action::Action;
use crate::scorebook::error::{Db, DbError};
use crate::scorebook::revisions::Thing;
use crate::scorebook::schema::format::NEVER;
use crate::scorebook::{Lock, Scorebook};
use crate::table::Name;
use crate::words::one_of;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub name: Name,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub aliases: Vec<Name>,
}

impl Person {
    /// All the person's names, the present one first.
    pub fn names(&self) -> impl Iterator<Item = &Name> {
        [&self.name].into_iter().chain(&self.aliases)
    }
}

/// Whether one name is the start of another, or one of its words.
fn either_is_short(one: &Name, other: &Name) -> bool {
    let could_mean = |short: &Name, long: &Name| {
        long.key().contains(short.key()) && !short.could_mean(std::slice::from_ref(long)).is_empty()
    };
    could_mean(one, other) || could_mean(other, one)
}

/// Everyone on the books.
#[derive(Debug, Clone, Default)]
pub struct Roster {
    /// From every name, old or present, to the present one.
    present: BTreeMap<Name, Name>,
}

impl Roster {
    /// The names that are not on the books, in order. Each comes with the known or other new names
    /// that it may be a slip for, among those for which `are_apart` holds. Of two new names, the
    /// slip is the one that is met fewer `times`.
    pub fn new_among<'a>(
        &self,
        names: impl IntoIterator<Item = &'a Name>,
        are_apart: impl Fn(&Name, &Name) -> bool,
        times: impl Fn(&Name) -> usize,
    ) -> Vec<(Name, Vec<Name>)> {
        /// Comparing every new name with every other is too slow for more than this many.
        const MOST_COMPARED: usize = 300;
        let new = std::collections::BTreeSet::from_iter(
            names.into_iter().filter(|name| self.get(name).is_none()),
        );
        let near = |name: &Name| {
            let is_commoner = |other: &&Name| (times(other), name) > (times(name), *other);
            let like = new.iter().copied().filter(|other| {
                *other != name && (other.resembles(name) || either_is_short(name, other))
            });
            let near = self
                .near(name)
                .into_iter()
                .chain(like.filter(is_commoner).cloned());
            near.filter(|other| are_apart(name, other))
                .take(3)
                .collect()
        };
        let near = |name: &Name| {
            if new.len() <= MOST_COMPARED {
                near(name)
            } else {
                Vec::new()
            }
        };
        new.iter()
            .map(|name| ((*name).clone(), near(name)))
            .collect()
    }

    pub fn get(&self, name: &Name) -> Option<&Name> {
        self.present.get(name)
    }

    /// A known player's present name and spelling, or a new name as it is.
    pub fn resolve(&self, name: &Name) -> Name {
        self.get(name).unwrap_or(name).clone()
    }

    pub fn with_present_names(&self, ledger_entry: &LedgerEntry) -> LedgerEntry {
        let mut ledger_entry = ledger_entry.clone();
        let transfer = &mut ledger_entry.transfer;
        for name in [&mut transfer.from, &mut transfer.to] {
            *name = self.resolve(name);
        }
        ledger_entry
    }

    pub(in crate::scorebook) fn add(&mut self, name: Name, present: Name) {
        self.present.insert(name, present);
    }

    /// Makes all of one player's names lead to another name, which may be new.
    pub(in crate::scorebook) fn rename(&mut self, was: &Name, player: &Name) {
        for present in self.present.values_mut().filter(|present| *present == was) {
            present.clone_from(player);
        }
        self.add(player.clone(), player.clone());
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.present
            .iter()
            .filter(|(name, present)| name == present)
            .map(|(_, present)| present)
    }

    pub fn people(&self) -> Vec<Person> {
        let mut aliases: HashMap<&Name, Vec<Name>> = HashMap::default();
        for (name, present) in self
            .present
            .iter()
            .filter(|(name, present)| name != present)
        {
            aliases.entry(present).or_default().push(name.clone());
        }
        self.names()
            .map(|name| Person {
                name: name.clone(),
                aliases: aliases.remove(name).unwrap_or_default(),
            })
            .collect()
    }

    /// The known players whom a new name may be a slip for.
    pub fn resembling(&self, name: &Name) -> Vec<&Name> {
        self.names()
            .filter(|known| self.get(name).is_none() && name.resembles(known))
            .collect()
    }

    /// The known players whom a new name may be short for, and then those whom it may be a slip
    /// for.
    pub fn near(&self, name: &Name) -> Vec<Name> {
        if self.get(name).is_some() {
            return Vec::new();
        }
        let known = Vec::from_iter(self.names().cloned());
        let mut near = name.could_mean(&known);
        let mut slips = self.resembling(name);
        slips.retain(|slip| !near.contains(slip));
        near.append(&mut slips);
        near.into_iter().cloned().collect()
    }

    /// The player whom `text` means, who must be on the books.
    pub fn player(&self, text: &str) -> Result<Name> {
        let (name, known) = (Name::new(text)?, Vec::from_iter(self.names().cloned()));
        name.among(&known)?.cloned().ok_or_else(|| {
            let near = self.resembling(&name);
            let hint = if near.is_empty() {
                Remedy::offering("See who has played", Listing::Players)
            } else {
                Remedy::new(format!("Did you mean {}?", one_of(near)))
            };
            Code::NotFound.refuse(format!("There is no player called {name}."), hint)
        })
    }

    /// The one of `people` whom a name means. Another known player's whole name means only that
    /// player. A name that fits nobody is returned as `resolve` gives it.
    pub fn among(&self, name: &Name, people: &[Name]) -> Result<Name> {
        if let Some(known) = self.get(name).filter(|known| *known == name) {
            return Ok(known.clone());
        }
        Ok(name
            .among(people)?
            .cloned()
            .unwrap_or_else(|| self.resolve(name)))
    }
}

/// Players' present names by their ids, each read once.
pub struct Names<'a> {
    db: &'a Connection,
    known: HashMap<i64, Name>,
}

impl<'a> Names<'a> {
    pub fn new(db: &'a Connection) -> Self {
        Self {
            db,
            known: HashMap::default(),
        }
    }

    pub fn of(&mut self, player: i64) -> Db<Name> {
        if let Some(name) = self.known.get(&player) {
            return Ok(name.clone());
        }
        let sql = "SELECT iif(alias, key, spelling), alias FROM live_name WHERE player = ?";
        let (mut name, mut old_keys) = (None, Vec::<String>::new());
        for row in self
            .db
            .prepare_cached(sql)?
            .query_map([player], |row| row.try_into())?
        {
            match row? {
                (key, true) => old_keys.push(key),
                (spelling, false) => name = Some(Name::new(&spelling).map_err(DbError::damage)?),
            }
        }
        let name = name
            .ok_or_else(|| DbError::damage("a player has no name"))?
            .formerly(old_keys);
        self.known.insert(player, name.clone());
        Ok(name)
    }
}

impl Scorebook {
    pub fn roster(&self) -> Result<Roster> {
        self.read(|| {
            let (mut roster, mut names) = (Roster::default(), Names::new(&self.db));
            let mut query = self.db.prepare("SELECT spelling, player FROM live_name")?;
            let mut rows = query.query([])?;
            while let Some(row) = rows.next()? {
                roster.add(
                    Name::new(row.get_ref(0)?.as_str()?).map_err(DbError::damage)?,
                    names.of(row.get(1)?)?,
                );
            }
            Ok(roster)
        })
    }

    /// By their names' keys: how many sheets each has played on, void ones aside, and the date of
    /// the last.
    pub fn appearances(&self) -> Result<HashMap<String, (u32, String)>> {
        let sql = "SELECT n.key, sheets, last FROM (
                SELECT s.player, count(*) AS sheets, max(h.date) AS last
                FROM live_heading h CROSS JOIN live_seat s ON s.sheet = h.sheet
                WHERE NOT s.waiting AND h.status != 'void' GROUP BY +s.player
            ) played CROSS JOIN live_name n ON n.player = played.player WHERE NOT n.alias";
        self.read(|| {
            let mut query = self.db.prepare(sql)?;
            let rows = query.query_map([], |row| Ok((row.get(0)?, (row.get(1)?, row.get(2)?))))?;
            Ok(rows.collect::<Result<_, _>>()?)
        })
    }

    /// Each player's number, in the order in which they came to the scorebook. Those who are new get
    /// the numbers that they would have if they were stored now.
    pub fn player_numbers(&self, players: &[Name]) -> Result<Vec<i64>> {
        let known = "SELECT player FROM live_name WHERE key = ?";
        let last = "SELECT coalesce(max(id), 0) FROM player";
        self.read(|| {
            let mut query = self.db.prepare_cached(known)?;
            let mut newest: i64 = self
                .db
                .prepare_cached(last)?
                .query_row([], |row| row.get(0))?;
            let mut numbers = Vec::new();
            for player in players {
                let found = query
                    .query_row([player.key()], |row| row.get(0))
                    .optional()?;
                newest += i64::from(found.is_none());
                numbers.push(found.unwrap_or(newest));
            }
            Ok(numbers)
        })
    }

    pub fn purses(&self) -> Result<Purses> {
        self.read(|| {
            let sql = "SELECT keeper, player FROM live_purse ORDER BY keeper, place";
            let mut query = self.db.prepare_cached(sql)?;
            let rows: Vec<(i64, i64)> = query
                .query_map([], |row| row.try_into())?
                .collect::<Result<_, _>>()?;
            let (mut purses, mut names) = (Purses::default(), Names::new(&self.db));
            for purse in rows.chunk_by(|one, next| one.0 == next.0) {
                let members = purse.iter().map(|(_, player)| names.of(*player));
                purses.put(&members.collect::<Db<Vec<_>>>()?);
            }
            Ok(purses)
        })
    }
}

impl Action<'_> {
    /// The player with this name, old or present, who is added if there is none.
    pub fn player_id(&mut self, name: &Name) -> Db<i64> {
        if let Some(player) = self.player_ids.get(name) {
            return Ok(*player);
        }
        let known = self
            .db
            .prepare_cached("SELECT player FROM live_name WHERE key = ?")?
            .query_row([name.key()], |row| row.get(0))
            .optional()?;
        let player = match known {
            Some(player) => player,
            None => {
                if !self.takes_any_name {
                    name.check_visible()?;
                }
                let player = self
                    .db
                    .prepare_cached("INSERT INTO player (born) VALUES (?)")?
                    .insert([self.id])?;
                self.put_name(name, player, false)?;
                player
            }
        };
        self.player_ids.insert(name.clone(), player);
        Ok(player)
    }

    pub fn put_name(&self, name: &Name, player: i64, alias: bool) -> Db<()> {
        self.db
            .prepare_cached("UPDATE name SET died = ? WHERE key = ? AND died = ?")?
            .execute(params![self.id, name.key(), NEVER])?;
        let mut insert = self.db.prepare_cached(
            "INSERT OR REPLACE INTO name (key, born, player, spelling, alias) VALUES (?, ?, ?, ?, \
             ?)",
        )?;
        insert.execute(params![name.key(), self.id, player, name.as_str(), alias])?;
        Ok(())
    }

    /// Takes a player off the books if nothing refers to them, as when a correction has taken a
    /// misspelt name off its only sheet.
    pub fn forget_if_unused(&mut self, name: &Name) -> Db<()> {
        let sql = "UPDATE name SET died = ?1 WHERE player = ?2 AND died = ?3
            AND NOT EXISTS (SELECT 1 FROM live_seat WHERE player = ?2)
            AND NOT EXISTS (SELECT 1 FROM live_payment WHERE ?2 IN (payer, payee))
            AND NOT EXISTS (SELECT 1 FROM live_debt WHERE ?2 IN (payer, payee))
            AND NOT EXISTS (SELECT 1 FROM live_purse WHERE player = ?2)";
        let player = self.player_id(name)?;
        if self.db.execute(sql, [self.id, player, NEVER])? > 0 {
            self.player_ids.retain(|_, known| *known != player);
        }
        Ok(())
    }
}

impl Lock<'_> {
    pub fn set_purses(self, purses: &Purses, summary: String) -> Result<()> {
        self.act(|action| Ok((action.put_purses(purses)?, Some(summary))))
    }
}

impl Action<'_> {
    /// Replaces all the purses. Only the places that differ are written.
    pub fn put_purses(&mut self, purses: &Purses) -> Db<()> {
        let before = self.book.purses()?;
        let (had, wanted) = (places(&before), places(purses));
        for (member, ..) in had.difference(&wanted) {
            self.revise(Thing::Purse(member.key().into()), false);
            let row = [self.id, self.player_id(member)?, NEVER];
            self.db.execute(
                "UPDATE purse SET died = ? WHERE player = ? AND died = ?",
                row,
            )?;
        }
        for (member, keeper, place) in wanted.difference(&had) {
            self.revise(Thing::Purse(member.key().into()), false);
            let row = [
                self.player_id(member)?,
                self.id,
                NEVER,
                self.player_id(keeper)?,
                *place,
            ];
            self.db
                .execute("INSERT OR REPLACE INTO purse VALUES (?, ?, ?, ?, ?)", row)?;
        }
        Ok(())
    }
}

/// Each member, with their keeper and their place in the purse.
fn places(purses: &Purses) -> BTreeSet<(&Name, &Name, i64)> {
    let mut places = BTreeSet::new();
    for members in purses.all() {
        places.extend(
            members
                .iter()
                .zip(0..)
                .map(|(member, place)| (member, &members[0], place)),
        );
    }
    places
}
