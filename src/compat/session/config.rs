//! The game that an element's attributes ask for.

use super::{Mode, Plan, Profile};
use crate::compat::adapting::of_rules_1;
use crate::compat::content::Date;
use crate::compat::content::campaign::Stage;
use crate::compat::engine::Level;
use crate::compat::format::Error;
use crate::compat::format::options::Options;
use crate::layers::session as layer;

/// The attributes beside those of [`Options`].
const NAMES: [&str; 3] = ["mode", "seconds", "level"];

/// The checked game settings of one element.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Config {
    /// All but the source.
    inner: layer::Config,
    /// The level that `src` led to.
    pub source: Option<Level>,
}

impl Config {
    /// Reads the attributes that shape the game, all but `src`.
    pub fn read(attribute: &dyn Fn(&str) -> Option<String>) -> Result<Self, Error> {
        let inner = layer::Config::read(&|name| {
            (Options::NAMES.contains(&name) || NAMES.contains(&name)).then(|| attribute(name))?
        })?;
        Mode::admit(inner.mode())?;
        attribute("refill").map_or(Ok(()), |typed| Options::default().set("refill", &typed))?;
        Ok(Self { inner, source: None })
    }

    /// The mode that the element opens in.
    pub fn mode(&self) -> Mode {
        of_rules_1(Mode::from_layer(self.inner.mode()))
    }

    /// The campaign level that the attributes name.
    pub fn stage(&self) -> Option<Stage> {
        self.inner.stage().map(Stage::from_layer)
    }

    /// The game for `mode`. The campaign plays `stage`, or else the first level not yet won.
    pub fn plan(
        &self,
        mode: Mode,
        stage: Option<Stage>,
        profile: &Profile,
        today: Date,
    ) -> Result<Plan, Error> {
        let (mode, stage) = (mode.to_layer(), stage.map(Stage::to_layer));
        Plan::from_layer(&self.to_layer().plan(mode, stage, &profile.0, today)?)
    }

    pub(super) fn to_layer(&self) -> layer::Config {
        let mut config = self.inner.clone();
        config.source = self.source.as_ref().map(Level::to_layer);
        config
    }
}
