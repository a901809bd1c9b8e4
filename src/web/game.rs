//! `Game`: the engine for JavaScript, without a DOM.

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

use super::arguments::{self, plain, shown};
use crate::layers::engine::{self, Action};
use crate::layers::format::options::Options;
use crate::layers::format::pack::{self, Entry};
use crate::layers::format::replay::Replay;
use crate::layers::format::{Error, level, replay, summary};

/// A game without a DOM, for a browser, a worker or Node. Call `free()` when you are done with it.
#[wasm_bindgen]
pub struct Game(engine::Game);

#[wasm_bindgen]
impl Game {
    /// Starts a game. A bad option throws an `Error` that names it.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "GameOptions")] options: JsValue,
    ) -> Result<Game, Error> {
        let (mut settings, mut start) = (Options::default(), None);
        if options.is_object() {
            for key in Object::keys(options.unchecked_ref::<Object>()) {
                let value = Reflect::get(&options, &key).unwrap_or_default();
                match shown(&key).as_str() {
                    _ if value.is_null_or_undefined() => {}
                    "level" => start = Some(level::read(&arguments::text("level", &value)?)?),
                    name => settings.set(name, &shown(&value))?,
                }
            }
        } else if !options.is_null_or_undefined() {
            return Err(Error::new("type", &[&"options", &"an object", &shown(&options)]));
        }
        let start = start.unwrap_or_else(|| settings.default_level());
        level::start(settings.apply(start)?, settings.seed).map(Self)
    }

    /// The start of a replay code and its number of actions, without playing any of them. Throws if
    /// the code is damaged.
    #[wasm_bindgen(
        js_name = peekReplay,
        unchecked_return_type = "{ level: string; seed: number; actions: number }"
    )]
    pub fn peek_replay(
        #[wasm_bindgen(unchecked_param_type = "string")] code: &JsValue,
    ) -> Result<JsValue, Error> {
        let replay = Replay::open(&arguments::text("code", code)?)?;
        Ok(plain(&summary::object(&[
            ("level", &summary::string(&level::write(replay.level()))),
            ("seed", &replay.seed()),
            ("actions", &replay.actions().len()),
        ])))
    }

    /// A pack's levels, each in normal form. Throws if the pack is bad.
    #[wasm_bindgen(
        js_name = readPack,
        unchecked_return_type = "{ id: string; title: string; levels: { id: string; level: string }[] }"
    )]
    pub fn read_pack(
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    ) -> Result<JsValue, Error> {
        use summary::{list, object, string};
        let pack = pack::read(&arguments::text("pack", text)?)?;
        let entry = |it: &Entry| object(&[("id", &string(&it.id)), ("level", &string(&it.text))]);
        Ok(plain(&object(&[
            ("id", &string(&pack.id)),
            ("title", &string(&pack.title)),
            ("levels", &list(&mut pack.levels.iter().map(entry))),
        ])))
    }

    /// Plays a replay code through. Throws if it is damaged or holds an illegal action.
    #[wasm_bindgen(js_name = fromReplay)]
    pub fn from_replay(
        #[wasm_bindgen(unchecked_param_type = "string")] code: &JsValue,
    ) -> Result<Game, Error> {
        replay::read(&arguments::text("code", code)?).map(Self)
    }

    /// A plain copy of the game as it stands.
    #[wasm_bindgen(getter, unchecked_return_type = "State")]
    pub fn state(&self) -> JsValue {
        plain(&summary::state(&self.0))
    }

    /// Pairs with `a < b`, sorted.
    #[wasm_bindgen(js_name = legalMoves, unchecked_return_type = "[number, number][]")]
    pub fn legal_moves(&self) -> JsValue {
        arguments::legal_moves(self.0.position())
    }

    /// The cells whose specials can be fired, sorted. Under rules 1 there are none.
    #[wasm_bindgen(js_name = legalFires, unchecked_return_type = "number[]")]
    pub fn legal_fires(&self) -> JsValue {
        arguments::legal_fires(self.0.position())
    }

    /// Sets off the special in `cell`. An index that is not on the board throws.
    #[wasm_bindgen(unchecked_return_type = "Turn")]
    pub fn fire(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] cell: &JsValue,
    ) -> Result<JsValue, Error> {
        Ok(self.play(arguments::fire(self.0.position(), cell)?))
    }

    /// The tile at `a` moves to `b`. An index that is not on the board throws.
    #[wasm_bindgen(unchecked_return_type = "Turn")]
    pub fn swap(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] a: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] b: &JsValue,
    ) -> Result<JsValue, Error> {
        Ok(self.play(arguments::swap(self.0.position(), a, b)?))
    }

    /// Uses a booster: a hammer on one cell, a switch on two, a shuffle or extra moves on none.
    #[wasm_bindgen(variadic, unchecked_return_type = "Turn")]
    pub fn boost(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Booster | 'extra'")] name: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number[]")] cells: &JsValue,
    ) -> Result<JsValue, Error> {
        Ok(self.play(arguments::boost(self.0.position(), name, cells)?))
    }

    /// The URL-safe code of the game so far.
    pub fn replay(&self) -> String {
        replay::write(&self.0)
    }

    fn play(&mut self, action: Action) -> JsValue {
        plain(&summary::turn(self.0.play(action).as_ref().map_err(|&refusal| refusal)))
    }
}
