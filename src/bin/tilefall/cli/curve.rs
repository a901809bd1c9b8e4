//! The difficulty curve of a run of levels, as an SVG picture.

use tilefall::v2::bot::Bot;
use tilefall::v2::campaign::{CHAPTER_LENGTH, WORLD_LENGTH};
use tilefall::v2::engine::{Element, Goal};

use super::certify::adventure::is_hard;
use super::certify::{Record, Series};

const WIDTH: f64 = 960.0;
const HEIGHT: f64 = 450.0;
// The edges of the plot.
const LEFT: f64 = 60.0;
const RIGHT: f64 = 940.0;
const TOP: f64 = 104.0;
const BOTTOM: f64 = 384.0;

const INK: &str = "#241f36";
const FAINT_INK: &str = "#5f5a73";

/// A bot's colour and dashes, so that the lines also differ in greyscale.
fn pen(bot: Bot, series: Series) -> (&'static str, &'static str) {
    match bot {
        Bot::Random => ("#77738a", "2 4"),
        Bot::Casual if series == Series::Adventure => ("#157a45", "none"),
        Bot::Casual => ("#157a45", "10 3 2 3"),
        Bot::Greedy => ("#d4500f", "none"),
        _ => ("#1f6fc4", "7 3"),
    }
}

/// Each bot's win rate on each of `records`, of which there is at least one.
pub fn draw(records: &[Record], series: Series, seed: u32) -> String {
    let plot = Plot { records, series, step: (RIGHT - LEFT) / records.len() as f64 };
    let games = |bot| records[0].of(bot).games;
    let dots = if series == Series::Adventure { " Dots are the hard levels." } else { "" };
    let method = format!(
        "Each level: {} games by each bot, but {} by planner; no boosters; seed {seed}. \
         Shading is the 95% interval.{dots}",
        games(series.lead()),
        games(Bot::Planner)
    );
    let title = "How often the bots win each level";
    let mut parts = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" font-family="Helvetica, Arial, sans-serif" font-size="13" fill="{FAINT_INK}">"#
        ),
        format!("<title>{title}</title>"),
        format!(r#"<rect width="{WIDTH}" height="{HEIGHT}" rx="10" fill="white"/>"#),
        text(LEFT, 32.0, &format!(r#"font-size="20" font-weight="bold" fill="{INK}""#), title),
        text(LEFT, 53.0, "", "These are bots’ win rates, not people’s."),
        text(LEFT, HEIGHT - 16.0, r#"font-size="12""#, &method),
    ];
    parts.extend(plot.chapters());
    parts.extend(plot.axes());
    parts.extend(records[0].bots().flat_map(|bot| plot.line(bot)));
    parts.extend(legend(&records[0], series));
    parts.join("\n") + "\n</svg>\n"
}

struct Plot<'a> {
    records: &'a [Record],
    series: Series,
    /// The width of one level.
    step: f64,
}

impl Plot<'_> {
    fn x(&self, index: usize) -> f64 {
        LEFT + (index as f64 + 0.5) * self.step
    }

    /// A band for each world or chapter. A chapter's has room for the obstacles that it brings in.
    fn chapters(&self) -> Vec<String> {
        let is_adventure = self.series == Series::Adventure;
        let length = if is_adventure { WORLD_LENGTH } else { CHAPTER_LENGTH };
        let chapter = |record: &Record| record.number.div_ceil(length);
        let (mut parts, mut unseen, mut left) =
            (Vec::new(), Element::all().map(Goal::All).collect::<Vec<_>>(), LEFT);
        for records in self.records.chunk_by(|a, b| chapter(a) == chapter(b)) {
            let (number, width) = (chapter(&records[0]), records.len() as f64 * self.step);
            let asked =
                |goal: &mut Goal| records.iter().any(|record| record.level.goals.contains(goal));
            let news: String =
                unseen.extract_if(.., asked).map(|goal| format!(" · {}", goal.name())).collect();
            let (fill, top) = (if number % 2 == 1 { "#f4f2f9" } else { "#fbfafd" }, TOP - 32.0);
            parts.push(format!(
                r#"<rect x="{left:.1}" y="{top}" width="{width:.1}" height="{}" fill="{fill}"/>"#,
                BOTTOM - top
            ));
            let style = format!(r#"text-anchor="middle" fill="{INK}""#);
            let heading = if is_adventure {
                format!("World {number}")
            } else {
                format!("Chapter {number}{news}")
            };
            parts.push(text(left + width / 2.0, top + 18.0, &style, &heading));
            left += width;
        }
        parts
    }

    fn axes(&self) -> Vec<String> {
        let mut parts = Vec::new();
        for percent in (0..=100).step_by(20) {
            let y = y(f64::from(percent) / 100.0);
            parts.push(format!(r##"<path d="M{LEFT} {y:.1}H{RIGHT}" stroke="#dcd9e6"/>"##));
            parts.push(text(LEFT - 8.0, y + 4.0, r#"text-anchor="end""#, &format!("{percent}%")));
        }
        let every = if self.series == Series::Adventure { 10 } else { 5 };
        for (index, Record { number, .. }) in self.records.iter().enumerate() {
            if index == 0 || number % every == 0 {
                let label = number.to_string();
                parts.push(text(self.x(index), BOTTOM + 19.0, r#"text-anchor="middle""#, &label));
            }
        }
        parts.push(text(LEFT - 8.0, BOTTOM + 19.0, r#"text-anchor="end""#, "level"));
        parts
    }

    fn line(&self, bot: Bot) -> Vec<String> {
        let (colour, dashes) = pen(bot, self.series);
        let tallies = || self.records.iter().map(|record| record.of(bot)).enumerate();
        let point = |index, share| format!("{:.1},{:.1} ", self.x(index), y(share));
        let bound =
            |side| tallies().map(move |(at, tally)| point(at, tally.win_rate_interval()[side]));
        let band: String = bound(0).chain(bound(1).rev()).collect();
        let rates: String =
            tallies().map(|(index, tally)| point(index, tally.win_rate())).collect();
        let mut parts = vec![
            format!(r#"<polygon points="{band}" fill="{colour}" fill-opacity="0.13"/>"#),
            format!(
                r#"<polyline points="{rates}" fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}" stroke-linejoin="round"/>"#
            ),
        ];
        if bot == self.series.lead() {
            let has_dot = |index| self.series == Series::Campaign || is_hard(&self.records[index]);
            parts.extend(tallies().filter(|&(index, _)| has_dot(index)).map(|(index, tally)| {
                let (x, y) = (self.x(index), y(tally.win_rate()));
                format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="3" fill="{colour}"/>"#)
            }));
        }
        parts
    }
}

fn legend(record: &Record, series: Series) -> impl Iterator<Item = String> {
    (1..).zip(record.bots()).flat_map(move |(place, bot)| {
        let ((colour, dashes), x) = (pen(bot, series), RIGHT - f64::from(place) * 100.0 + 15.0);
        let sample = format!(
            r#"<path d="M{x} 49h28" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}"/>"#
        );
        [sample, text(x + 34.0, 53.0, &format!(r#"fill="{INK}""#), bot.name())]
    })
}

fn y(share: f64) -> f64 {
    BOTTOM - share * (BOTTOM - TOP)
}

/// `words` are the program's own, never a level's, so they need no escaping.
fn text(x: f64, y: f64, attributes: &str, words: &str) -> String {
    format!(r#"<text x="{x:.1}" y="{y:.1}" {attributes}>{words}</text>"#)
}
