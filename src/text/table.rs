//! The texts of one file in the format of `locales/`.

/// Texts, sorted by key.
#[derive(Default)]
pub(super) struct Table(Vec<(&'static str, &'static str)>);

impl Table {
    /// Reads the `KEY = TEXT` lines. Where a key is repeated, the last one holds.
    pub fn read(file: &'static str) -> Self {
        let mut table = Self::default();
        for (key, text) in file.split('\n').filter_map(|line| line.split_once('=')) {
            let (key, text) = (key.trim(), text.trim());
            match table.find(key) {
                Ok(index) => table.0[index].1 = text,
                Err(index) => table.0.insert(index, (key, text)),
            }
        }
        table
    }

    pub fn get(&self, key: &str) -> Option<&'static str> {
        Some(self.0[self.find(key).ok()?].1).filter(|text| !text.is_empty())
    }

    fn find(&self, key: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|entry| entry.0.cmp(key))
    }
}
