//! A campaign's difficulty curve, as an SVG picture.

use tilefall::v2::bot::Bot;
use tilefall::v2::campaign::CHAPTER_LENGTH;
use tilefall::v2::engine::{Element, Goal};

use super::certify::Record;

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
fn pen(bot: Bot) -> (&'static str, &'static str) {
    match bot {
        Bot::Random => ("#77738a", "2 4"),
        Bot::Casual => ("#157a45", "10 3 2 3"),
        Bot::Greedy => ("#d4500f", "none"),
        _ => ("#1f6fc4", "7 3"),
    }
}

/// Each bot's win rate on each of `records`, of which there is at least one.
pub fn draw(records: &[Record], seed: u32) -> String {
    let plot = Plot { records, step: (RIGHT - LEFT) / records.len() as f64 };
    let games = |bot| records[0].of(bot).games;
    let method = format!(
        "Each level: {} games by each bot, but {} by planner; no boosters; seed {seed}. \
         Shading is the 95% interval.",
        games(Bot::Greedy),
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
    parts.extend(legend(&records[0]));
    parts.join("\n") + "\n</svg>\n"
}

struct Plot<'a> {
    records: &'a [Record],
    /// The width of one level.
    step: f64,
}

impl Plot<'_> {
    fn x(&self, index: usize) -> f64 {
        LEFT + (index as f64 + 0.5) * self.step
    }

    /// A band for each chapter, headed by the obstacles that it brings in.
    fn chapters(&self) -> Vec<String> {
        let chapter = |record: &Record| record.number.div_ceil(CHAPTER_LENGTH);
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
            parts.push(text(
                left + width / 2.0,
                top + 18.0,
                &style,
                &format!("Chapter {number}{news}"),
            ));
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
        for (index, Record { number, .. }) in self.records.iter().enumerate() {
            if index == 0 || number % 5 == 0 {
                let label = number.to_string();
                parts.push(text(self.x(index), BOTTOM + 19.0, r#"text-anchor="middle""#, &label));
            }
        }
        parts.push(text(LEFT - 8.0, BOTTOM + 19.0, r#"text-anchor="end""#, "level"));
        parts
    }

    fn line(&self, bot: Bot) -> Vec<String> {
        let (colour, dashes) = pen(bot);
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
        if bot == Bot::Greedy {
            parts.extend(tallies().map(|(index, tally)| {
                let (x, y) = (self.x(index), y(tally.win_rate()));
                format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="3" fill="{colour}"/>"#)
            }));
        }
        parts
    }
}

fn legend(record: &Record) -> impl Iterator<Item = String> {
    (1..).zip(record.bots()).flat_map(|(place, bot)| {
        let ((colour, dashes), x) = (pen(bot), RIGHT - f64::from(place) * 100.0 + 15.0);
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
