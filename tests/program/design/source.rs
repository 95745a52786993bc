//! The program's source files, and what each takes from the others.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use syn::{Item, UseTree, Visibility};

use crate::harness::ROOT;

/// A module or an item, from the crate's root.
pub type Route = Vec<String>;

pub struct File {
    /// From `src/`.
    pub path: String,
    pub text: String,
    /// What its `use` lines bring in, by the name that each has here, and whether it is passed on.
    uses: BTreeMap<String, (Route, bool)>,
    /// Every path in the rest of its code.
    paths: Vec<Route>,
    pub strings: Vec<String>,
}

/// Every file but the tests', by its module.
pub struct Source(pub BTreeMap<Route, File>);

impl Source {
    pub fn read() -> Self {
        let mut source = Self(BTreeMap::new());
        source.add(Vec::new(), "lib.rs".into());
        source
    }

    fn add(&mut self, module: Route, path: String) {
        let text = fs::read_to_string(format!("{ROOT}/src/{path}")).unwrap();
        let mut file = File {
            path,
            text,
            uses: BTreeMap::new(),
            paths: Vec::new(),
            strings: Vec::new(),
        };
        for item in syn::parse_file(&file.text).unwrap().items {
            match item {
                Item::Use(line) => {
                    let passed_on = !matches!(line.vis, Visibility::Inherited);
                    file.add_use(&line.tree, Vec::new(), passed_on);
                }
                Item::Mod(child)
                    if !child.attrs.iter().any(|attribute| {
                        attribute.meta.require_list().is_ok_and(|list| {
                            list.path.is_ident("cfg")
                                && list
                                    .tokens
                                    .to_string()
                                    .split(|c: char| !c.is_alphanumeric() && c != '_')
                                    .any(|word| word == "test")
                        })
                    }) =>
                {
                    let child = [&module[..], &[child.ident.to_string()]].concat();
                    let stem = child.join("/");
                    let is_folder = Path::new(&format!("{ROOT}/src/{stem}")).is_dir();
                    self.add(child, stem + if is_folder { "/mod.rs" } else { ".rs" });
                }
                _ => {}
            }
        }
        file.add_code(file.text.parse().unwrap());
        self.0.insert(module, file);
    }

    /// The modules that define what a module's own code uses. Passing a name on is not using it.
    pub fn imports(&self, module: &Route) -> BTreeSet<Route> {
        let file = &self.0[module];
        let used = file
            .uses
            .values()
            .filter(|(_, passed_on)| !passed_on)
            .map(|(route, _)| route);
        let homes = used
            .chain(&file.paths)
            .filter_map(|route| self.home(module.clone(), route));
        homes.filter(|home| home != module).collect()
    }

    /// The module that defines the end of a route, unless another crate does or it is only a
    /// module.
    fn home(&self, mut module: Route, route: &[String]) -> Option<Route> {
        for (index, name) in route.iter().enumerate() {
            let child = [&module[..], std::slice::from_ref(name)].concat();
            let is_last = index + 1 == route.len();
            let brought_in = self.0[&module].uses.get(name);
            match (name.as_str(), brought_in) {
                ("crate", _) => module.clear(),
                ("super", _) => drop(module.pop()),
                // A name may be that of the crate which it comes from.
                (_, Some((onward, _))) if onward[0] == *name && !self.0.contains_key(&child) => {
                    return None;
                }
                // A function may have the name of its module.
                (_, Some((onward, _)))
                    if onward.len() > 1 && (is_last || !self.0.contains_key(&child)) =>
                {
                    return self.home(module, &[&onward[..], &route[index + 1..]].concat());
                }
                _ if self.0.contains_key(&child) => module = child,
                _ => return (index > 0).then_some(module),
            }
        }
        None
    }
}

impl File {
    fn add_use(&mut self, tree: &UseTree, mut route: Route, passed_on: bool) {
        let (item, known_as) = match tree {
            UseTree::Path(path) => {
                route.push(path.ident.to_string());
                return self.add_use(&path.tree, route, passed_on);
            }
            UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .for_each(|tree| self.add_use(tree, route.clone(), passed_on));
            }
            UseTree::Glob(_) => panic!("{} imports with `*`, which hides what it takes", self.path),
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        if item != "self" {
            route.push(item.to_string());
        }
        self.uses.insert(
            known_as.unwrap_or_else(|| route[route.len() - 1].clone()),
            (route, passed_on),
        );
    }

    /// Goes by tokens, so that what is inside macros is seen too.
    fn add_code(&mut self, code: TokenStream) {
        let (mut route, mut colons, mut skipping) = (Route::new(), 0, false);
        for token in code {
            match token {
                TokenTree::Ident(word) if word == "use" || word == "mod" => skipping = true,
                TokenTree::Punct(mark) if skipping => skipping = mark.as_char() != ';',
                _ if skipping => {}
                TokenTree::Punct(mark) if mark.as_char() == ':' => colons += 1,
                TokenTree::Ident(word) => {
                    if std::mem::take(&mut colons) != 2 {
                        self.paths.push(std::mem::take(&mut route));
                    }
                    route.push(word.to_string());
                }
                TokenTree::Group(group) if group.to_string().starts_with("[doc") => {}
                TokenTree::Group(group) => self.add_code(group.stream()),
                TokenTree::Literal(literal) => self.strings.push(literal.to_string()),
                TokenTree::Punct(_) => colons = 0,
            }
        }
        self.paths.push(route);
    }
}
