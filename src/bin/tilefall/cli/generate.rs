//! `tilefall generate`: a new level that `casual` wins as often as was asked.

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;
use tilefall::v2::bot::{Trial, Tuning};
use tilefall::v2::engine::{Element, RuleSet, SIDES};
use tilefall::v2::format::level;
use tilefall::v2::generator::{Made, Order, Unmakeable, generate, vary};

use super::batch::{self, Threads, percent};
use super::failure::Failure;
use super::{flags, input};

const USUAL_WIN_RATE: f64 = 0.6;
const USUAL_SIDE: u32 = 9;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// The level's rules, 1 or 2
    #[arg(long, value_name = "N", default_value = "2", value_parser = flags::number("rules", 1..=2))]
    rules: u32,
    /// What it must have, like crates,portals [default: the generator chooses]
    #[arg(long, value_name = "ELEMENTS", value_delimiter = ',', value_parser = element)]
    with: Vec<Element>,
    /// Its rows, 3 to 12 [default: 8 or 9]
    #[arg(long, value_name = "N", value_parser = flags::number("rows", SIDES))]
    rows: Option<u32>,
    /// Its columns, 3 to 12 [default: 7 to 9]
    #[arg(long, value_name = "N", value_parser = flags::number("cols", SIDES))]
    cols: Option<u32>,
    /// Make a variation of this level
    #[arg(long, value_name = "FILE", conflicts_with_all = ["rules", "with", "rows", "cols"])]
    like: Option<PathBuf>,
    /// The share of games that casual should win [default: the target of --like, or else 60%]
    #[arg(long, value_name = "P", value_parser = flags::win_rate)]
    win_rate: Option<f64>,
    /// Fixes the level; another seed gives another
    #[arg(long, value_name = "N", default_value = "1", value_parser = flags::seed())]
    seed: u32,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(arguments: &Arguments, json: bool, out: &mut dyn Write) -> Result<(), Failure> {
    let model = arguments.like.as_deref().map(input::level).transpose()?;
    let own_aim = model.as_ref().and_then(Tuning::aim_of);
    let aim = arguments.win_rate.or(own_aim).unwrap_or(USUAL_WIN_RATE);
    let runner = arguments.threads.start()?;
    let play = &mut |trial: &Trial, games| runner.study(trial, games);
    let made = match &model {
        Some(model) => vary(model, aim, arguments.seed, play),
        None => generate(&order(arguments, aim), play),
    };
    let Made { level, idea, tuning, .. } = made.map_err(|why| explain(why, arguments))?;

    let rate = batch::rate_in_words(tuning.win_rate, tuning.win_rate_interval);
    if json {
        let report = json!({
            "level": level::write(&level),
            "idea": idea,
            "hit": tuning.hits(aim),
            "win_rate": tuning.win_rate,
            "win_rate_interval": tuning.win_rate_interval,
            "seed": arguments.seed,
        });
        writeln!(out, "{report}")?;
    } else {
        write!(out, "# Idea: {idea}.\n# The casual bot wins {rate}.\n{}", level::write(&level))?;
    }
    let missed = || format!("no level came near {}: the one printed is won {rate}", percent(aim));
    tuning.hits(aim).then_some(()).ok_or_else(|| Failure::new(missed()))
}

fn order(arguments: &Arguments, win_rate: f64) -> Order {
    let Arguments { rules, rows, cols, seed, .. } = *arguments;
    let rule_set = if rules == 1 { RuleSet::First } else { RuleSet::Second };
    let mut order = Order::new(rule_set, win_rate, seed);
    let side = |given: Option<u32>| given.unwrap_or(USUAL_SIDE) as usize;
    order.size = rows.or(cols).map(|_| (side(rows), side(cols)));
    order.elements.clone_from(&arguments.with);
    order
}

/// Reads the name of an obstacle or a fitting, in the singular or the plural.
fn element(typed: &str) -> Result<Element, String> {
    let stem = |word: &str| word.trim().to_lowercase().trim_end_matches('s').to_owned();
    let is_named = |it: &Element| [it.name(), it.word()].map(stem).contains(&stem(typed));
    let names = Vec::from_iter(Order::choices(RuleSet::Second).map(Element::name)).join(", ");
    Order::choices(RuleSet::Second).find(is_named).ok_or(format!("it must be one of {names}"))
}

fn explain(why: Unmakeable, arguments: &Arguments) -> Failure {
    Failure::new(match (why, &arguments.like) {
        (Unmakeable::Foreign(element), _) => format!("{} needs --rules 2", element.name()),
        (Unmakeable::NoGoals, Some(file)) => {
            format!("{}: the level has no goal, so it cannot be won", input::name(file))
        }
        (_, Some(file)) => format!("{}: no variation can be won that often", input::name(file)),
        _ => {
            "no draft was fit to play at that win rate: ask for fewer elements, a larger board or \
              a rate nearer to 60%"
                .to_owned()
        }
    })
}
