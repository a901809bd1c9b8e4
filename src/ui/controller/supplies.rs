//! The host's own pack and words: handed over, or fetched from the address in an attribute.

use super::Controller;
use super::parts::Arrival;
use crate::layers::content::Pack;
use crate::layers::format::{Error, pack, words};
use crate::layers::ui::{Effect, Page};

/// One thing that a host can supply in either way. What is handed over comes first.
struct Supply<T> {
    handed: Option<T>,
    /// The address that was last asked for, and what has come of it.
    fetched: Option<(String, Option<T>)>,
}

impl<T: Clone> Supply<T> {
    fn at_hand(&self, url: Option<&str>) -> Option<T> {
        let fetched = self.fetched.as_ref().filter(|fetched| Some(&*fetched.0) == url);
        self.handed.clone().or_else(|| fetched?.1.clone())
    }
}

impl<T> Default for Supply<T> {
    fn default() -> Self {
        Self { handed: None, fetched: None }
    }
}

#[derive(Default)]
pub(super) struct Supplies {
    pack: Supply<&'static Pack>,
    words: Supply<String>,
    pub words_are_coming: bool,
    /// What was wrong with the words. It is told once there is a game to tell it over.
    words_fault: Option<Error>,
}

impl Controller {
    /// Takes in the page as it is now, with what the host has supplied for it.
    pub(super) fn take_page(&mut self, mut page: Page) {
        let supplies = &mut self.supplies;
        let url = page.attribute("words").filter(|_| supplies.words.handed.is_none());
        if url != supplies.words.fetched.as_ref().map(|fetched| &*fetched.0) {
            supplies.words.fetched = url.map(|url| (url.to_owned(), None));
            supplies.words_are_coming = url.is_some();
            self.out.push(Effect::FetchWords(url.map(str::to_owned)));
        }
        // The old words stay until new ones have come, and if those are bad.
        let old = self.page.words.take().filter(|_| url.is_some());
        page.words = supplies.words.at_hand(url).or(old);
        page.pack = supplies.pack.at_hand(page.attribute("pack"));
        self.page = page;
    }

    pub(super) fn hand_pack(&mut self, pack: Option<&'static Pack>) {
        self.supplies.pack.handed = pack;
    }

    pub(super) fn hand_words(&mut self, words: Option<String>) {
        self.supplies.words.handed = words;
    }

    /// Tells whether the start has to wait for its pack. It is then made again.
    pub(super) fn pack_must_wait(&mut self, memory: &Option<String>) -> bool {
        let Some(url) = self.page.attribute("pack").filter(|_| self.page.pack.is_none()) else {
            return false;
        };
        let arrival = Arrival { memory: memory.clone(), ..Arrival::default() };
        self.await_file(Effect::FetchPack(url.to_owned()), arrival);
        true
    }

    pub(super) fn pack_came(&mut self, file: Result<Vec<u8>, Error>, arrival: Arrival) {
        let url = self.page.attribute("pack").unwrap_or_default().to_owned();
        let read = |file: Vec<u8>| pack::decode(&file).and_then(|text| Pack::read(&text));
        match file.and_then(read).map_err(|error| error.in_file(&url)) {
            Ok(pack) => {
                self.supplies.pack.fetched = Some((url, Some(pack)));
                self.start(self.page.clone(), arrival.memory);
            }
            Err(error) if self.games.has_arrived() && self.games.failed.is_none() => {
                self.show_game(Err(error))
            }
            Err(error) => self.fail(arrival, error),
        }
    }

    pub(super) fn words_came(&mut self, file: Result<Vec<u8>, String>) {
        let Some((url, kept)) = &mut self.supplies.words.fetched else { return };
        let file = file.map_err(|why| Error::new("fetch-file", &[&why]));
        match file.and_then(|file| words::read_bytes(&file)) {
            Ok(words) => *kept = Some(words),
            Err(error) => self.supplies.words_fault = Some(error.in_file(url)),
        }
        self.supplies.words_are_coming = false;
        self.take_page(self.page.clone());
        self.go_on_if_all_came();
    }

    pub(super) fn report_bad_words(&mut self) {
        if self.has_game()
            && let Some(error) = self.supplies.words_fault.take()
        {
            self.report(error);
        }
    }
}
