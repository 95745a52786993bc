//! What the service worker calls. `site/bindings.d.ts` has the same in TypeScript.

use wasm_bindgen::prelude::wasm_bindgen;

use super::blocks::Files;
use super::{Asked, Pocket, not_done};
use crate::scorebook::Clock;
use crate::web::HttpResponse;

/// The stored files, while they are being loaded.
#[wasm_bindgen]
#[derive(Default)]
pub struct Loading(Files);

#[wasm_bindgen]
impl Loading {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, file: &str, bytes: &[u8]) {
        self.0.load(file, bytes);
    }

    pub fn start(self, root: &str) -> Running {
        Running(Pocket::new(root, self.0, Clock::default()))
    }
}

#[wasm_bindgen]
pub struct Running(Pocket);

#[wasm_bindgen]
impl Running {
    pub fn answer(
        &mut self,
        is_post: bool,
        path: &str,
        query: &str,
        showing: Option<String>,
        body: &[u8],
    ) -> Answer {
        Answer(self.0.answer(&Asked {
            is_post,
            path,
            query,
            showing: showing.as_deref(),
            body,
        }))
    }

    pub fn unstored(&mut self) -> Vec<Block> {
        let blocks = self.0.storage.files().take_unstored().into_iter();
        blocks
            .map(|block| Block {
                file: block.file,
                index: block.index,
                bytes: block.bytes,
            })
            .collect()
    }

    pub fn playing(&mut self) -> bool {
        self.0.is_playing()
    }
}

#[wasm_bindgen]
pub fn failure(
    root: &str,
    is_post: bool,
    path: &str,
    showing: Option<String>,
    error: &str,
) -> Answer {
    let asked = Asked {
        is_post,
        path,
        query: "",
        showing: showing.as_deref(),
        body: &[],
    };
    Answer(not_done(root, &asked, error))
}

#[wasm_bindgen(getter_with_clone)]
pub struct Block {
    pub file: String,
    pub index: usize,
    pub bytes: Vec<u8>,
}

#[wasm_bindgen]
pub struct Answer(HttpResponse);

#[wasm_bindgen]
impl Answer {
    pub fn status(&self) -> u16 {
        self.0.status().as_u16()
    }

    /// As a JSON list of names and values.
    pub fn headers(&self) -> String {
        let each = self
            .0
            .headers()
            .iter()
            .map(|(name, value)| [name.as_str(), value.to_str().unwrap_or_default()]);
        serde_json::json!(Vec::from_iter(each)).to_string()
    }

    pub fn body(self) -> Vec<u8> {
        self.0.into_body()
    }
}
