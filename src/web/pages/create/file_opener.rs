//! Opening a file on /create. One that is refused leaves the words as they are, and is not stored.

use leptos::prelude::*;

use super::list_maker::ListMaker;
use crate::rules::list::{self, Choices, Decoded, Encoding, ReadError, workbook};
use crate::text::{reading as said, say, sentences};
use crate::web::browser::{fetch, tasks};
use crate::web::lazy::lazy;
use crate::web::state::{Shell, advice};

type Unpack = fn(&[u8]) -> Result<String, ReadError>;

lazy!(workbook, unpacker: Unpack = workbook::as_text);

/// A file in an old encoding, kept so that it can be read in another.
#[derive(Clone)]
pub struct OldFile {
    bytes: Vec<u8>,
    pub encoding: Encoding,
    pub decoded: Decoded,
}

#[derive(Clone, Copy)]
pub struct FileOpener {
    pub old_file: RwSignal<Option<OldFile>>,
    /// How many files have been opened.
    count: RwSignal<u32>,
    maker: ListMaker,
    shell: Shell,
}

impl FileOpener {
    pub fn new(maker: ListMaker) -> Self {
        Self {
            old_file: RwSignal::default(),
            count: RwSignal::default(),
            maker,
            shell: Shell::get(),
        }
    }

    pub fn open(self, bytes: Option<Vec<u8>>) {
        *self.count.write() += 1;
        let Some(bytes) = bytes else { return self.refuse(say!(create.file_failed)) };
        match list::decode(&bytes, None) {
            Err(ReadError::Packed) => self.unpack(bytes),
            Err(error) => self.refuse(said::read_error(&error)),
            Ok(decoded) => {
                let guess = decoded.candidates.first().map(|(encoding, _)| *encoding);
                let text = decoded.text.clone();
                self.offer(text, guess.map(|encoding| OldFile { bytes, encoding, decoded }));
            }
        }
    }

    pub fn read_as(self, encoding: Encoding) {
        let Some(file) = self.old_file.get() else { return };
        match list::decode(&file.bytes, Some(encoding)) {
            Ok(decoded) => {
                self.offer(decoded.text.clone(), Some(OldFile { encoding, decoded, ..file }))
            }
            Err(error) => self.refuse(said::read_error(&error)),
        }
    }

    fn unpack(self, bytes: Vec<u8>) {
        let own = self.count.get();
        self.refuse(say!(create.opening_workbook));
        tasks::spawn(async move {
            let unpack = unpacker().await;
            // The teacher may have typed, opened another file or left meanwhile.
            if self.count.try_get_untracked() == Some(own)
                && self.maker.obstacle.read_untracked().is_some()
            {
                untrack(|| match unpack.map(|unpack| unpack(&bytes)) {
                    Ok(Ok(text)) => self.offer(text, None),
                    Ok(Err(error)) => self.refuse(said::read_error(&error)),
                    Err(_) => self.refuse(sentences(&[
                        say!(create.workbook_failed),
                        advice(fetch::last_fault()),
                    ])),
                });
            }
        });
    }

    fn offer(self, text: String, old_file: Option<OldFile>) {
        if let Err(error) = list::read(&text, Choices::default()) {
            return self.refuse(said::read_error(&error));
        }
        self.maker.obstacle.set(None);
        let question = self.maker.would_lose_typing().then(|| say!(create.ask_replace));
        self.shell.prompts.confirm(question, say!(create.replace), move || {
            self.maker.take_text(text.clone());
            self.old_file.set(old_file.clone());
        });
    }

    fn refuse(self, cause: String) {
        self.maker.obstacle.set(Some(cause));
    }
}
