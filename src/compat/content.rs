//! What ships with the game: the campaign and the daily board.

pub use crate::layers::content::Date;

/// The built-in levels.
pub mod campaign {
    use crate::compat::engine::Level;
    use crate::layers::content::campaign as layer;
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
            self.to_layer().chapter()
        }

        /// Its level.
        pub fn level(&self) -> Result<Level, Error> {
            Level::from_layer(&self.to_layer().level()?)
        }

        /// The translation `level.ID`, or else the title in its file.
        pub fn title(&self, language: Language) -> &'static str {
            self.to_layer().title(language)
        }

        pub(crate) fn to_layer(self) -> layer::Stage {
            layer::Stage { number: self.number, id: self.id, text: self.text }
        }

        pub(crate) fn from_layer(layer::Stage { number, id, text, .. }: layer::Stage) -> Self {
            Self { number, id, text }
        }
    }
}
