//! What ships with the game: the campaign and the daily board.

pub use crate::layers::content::Date;

/// The built-in levels.
pub mod campaign {
    use crate::compat::engine::Level;
    use crate::layers::content::{self, campaign as layer};
    use crate::layers::format::Error;
    use crate::layers::text::Language;

    pub use layer::CHAPTER_LENGTH;

    /// One level of the campaign.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Stage {
        /// Its place in the playing order, from 1.
        pub number: usize,
        /// Its file name after the number.
        pub id: &'static str,
        /// Its level file, without comments.
        pub text: &'static str,
    }

    /// Every stage, in playing order.
    pub fn stages() -> impl Iterator<Item = Stage> {
        layer::stages().map(Stage::from_layer)
    }

    /// The stage with this number.
    pub fn stage(number: usize) -> Option<Stage> {
        layer::stage(number).map(Stage::from_layer)
    }

    impl Stage {
        /// Its chapter, from 1.
        pub fn chapter(&self) -> usize {
            self.number.saturating_sub(1) / CHAPTER_LENGTH + 1
        }

        /// Its level.
        pub fn level(&self) -> Result<Level, Error> {
            Level::from_layer(&self.to_layer().level()?)
        }

        /// The translation `level.ID`, or else the title in its file.
        pub fn title(&self, language: Language) -> &'static str {
            let written = || self.text.split('\n').find_map(|line| line.strip_prefix("title: "));
            language.lookup(&format!("level.{}", self.id)).or_else(written).unwrap_or(self.id)
        }

        pub(crate) fn to_layer(self) -> content::Stage {
            content::Stage {
                pack: layer::pack(),
                number: self.number,
                id: self.id,
                own_text: self.text,
            }
        }

        pub(crate) fn from_layer(stage: content::Stage) -> Self {
            Self { number: stage.number, id: stage.id, text: stage.text().unwrap_or_default() }
        }
    }
}
