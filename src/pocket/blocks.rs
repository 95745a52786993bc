//! Files in memory, and the blocks of them that the browser has yet to store.
//!
//! A deal changes a few pages of a scorebook, so storing only those keeps Save quick at any size.

use std::collections::{BTreeMap, BTreeSet};

const BLOCK: usize = 16 * 1024;

/// A part of a file, to be stored. With no bytes, it is to be deleted.
#[derive(Debug, PartialEq, Eq)]
pub struct Block {
    pub file: String,
    pub index: usize,
    pub bytes: Vec<u8>,
}

#[derive(Default)]
struct File {
    bytes: Vec<u8>,
    /// How often it has been changed since it was loaded.
    version: u64,
    unstored: BTreeSet<usize>,
}

#[derive(Default)]
pub struct Files(BTreeMap<String, File>);

impl Files {
    /// Adds a stored block to the end of its file. A file's blocks must come in order.
    pub fn load(&mut self, file: &str, bytes: &[u8]) {
        self.0.entry(file.into()).or_default().bytes.extend(bytes);
    }

    /// `None` if the file is missing or empty.
    pub fn get(&self, name: &str) -> Option<&[u8]> {
        Some(&self.0.get(name)?.bytes[..]).filter(|bytes| !bytes.is_empty())
    }

    pub fn version(&self, name: &str) -> u64 {
        self.0.get(name).map_or(0, |file| file.version)
    }

    pub fn put(&mut self, name: &str, bytes: &[u8]) {
        let file = self.0.entry(name.into()).or_default();
        let blocks = file.bytes.len().max(bytes.len()).div_ceil(BLOCK);
        let changed = Vec::from_iter(
            (0..blocks).filter(|index| !are_same(block(&file.bytes, *index), block(bytes, *index))),
        );
        file.bytes.resize(bytes.len(), 0);
        for &index in &changed {
            let (start, new) = ((index * BLOCK).min(bytes.len()), block(bytes, index));
            file.bytes[start..start + new.len()].copy_from_slice(new);
        }
        file.version += u64::from(!changed.is_empty());
        file.unstored.extend(changed);
    }

    /// The blocks that have changed since this was last called.
    pub fn take_unstored(&mut self) -> Vec<Block> {
        let mut blocks = Vec::new();
        for (name, file) in &mut self.0 {
            for index in std::mem::take(&mut file.unstored) {
                blocks.push(Block {
                    file: name.clone(),
                    index,
                    bytes: block(&file.bytes, index).into(),
                });
            }
        }
        blocks
    }
}

fn block(bytes: &[u8], index: usize) -> &[u8] {
    bytes.chunks(BLOCK).nth(index).unwrap_or_default()
}

/// In WebAssembly `==` compares a byte at a time, and this is several times quicker.
fn are_same(one: &[u8], other: &[u8]) -> bool {
    let ((words, rest), (other_words, other_rest)) = (one.as_chunks(), other.as_chunks());
    let differs = |(word, other): (&[u8; 8], &[u8; 8])| {
        u64::from_ne_bytes(*word) != u64::from_ne_bytes(*other)
    };
    one.len() == other.len() && rest == other_rest && !words.iter().zip(other_words).any(differs)
}
