//! Every world's pictures keep to the part of SVG that the game can draw (docs/adventure.md).

use std::collections::{BTreeMap, BTreeSet};

use tilefall::internals::content::World;
use tilefall::internals::content::adventure::{self, WORLD_LENGTH};
use tilefall::internals::session::adventure::PIECE_COSTS;
use tilefall::internals::text::Language;

const ELEMENTS: &str = "svg defs g use path rect circle ellipse linearGradient radialGradient stop";
const ATTRIBUTES: &str = "xmlns viewBox id href transform d x y width height cx cy r rx ry x1 y1 x2 \
    y2 offset stop-color stop-opacity fill opacity stroke stroke-width stroke-linecap \
    stroke-linejoin stroke-dasharray data-sky data-frame data-deep data-stops data-piece data-ruin \
    data-at aria-hidden";

type Attributes = BTreeMap<&'static str, &'static str>;

/// The attributes of each element. Anything outside the subset fails the test.
fn read(svg: &'static str) -> Vec<Attributes> {
    let is_in = |list: &str, name| list.split_whitespace().any(|it| it == name);
    let (mut open, mut elements) = (Vec::new(), Vec::new());
    for tag in svg.trim().split('<').skip(1) {
        let tag = tag.strip_suffix('>').unwrap_or_else(|| panic!("text after <{tag}"));
        if let Some(name) = tag.strip_prefix('/') {
            assert_eq!(open.pop(), Some(name));
            continue;
        }
        let inside = tag.trim_end_matches('/');
        let (name, rest) = inside.split_once(' ').unwrap_or((inside, ""));
        assert!(is_in(ELEMENTS, name) && !rest.contains(['\'', '&']), "<{tag}>");
        let parts = Vec::from_iter(rest.split('"'));
        let pairs = parts.chunks_exact(2).map(|pair| (pair[0].trim_matches([' ', '=']), pair[1]));
        elements.push(Attributes::from_iter(pairs));
        assert!(elements.last().unwrap().keys().all(|name| is_in(ATTRIBUTES, name)), "<{tag}>");
        open.extend((inside == tag).then_some(name));
    }
    assert_eq!(open, [""; 0]);
    elements
}

fn values(elements: &[Attributes], name: &str) -> Vec<&'static str> {
    elements.iter().filter_map(|element| element.get(name).copied()).collect()
}

fn point(text: &str, separator: char) -> (f64, f64) {
    let (x, y) = text.split_once(separator).unwrap();
    (x.parse().unwrap(), y.parse().unwrap())
}

#[test]
fn ten_worlds_hold_two_hundred_levels() {
    assert_eq!((World::all().count(), adventure::pack().length()), (10, 200));
}

#[test]
fn a_picture_refers_only_to_its_own_ids_which_no_other_has() {
    let mut taken = BTreeSet::new();
    for svg in World::all().flat_map(|world| [world.scene(), world.map()]) {
        let elements = read(svg.unwrap());
        let ids = values(&elements, "id");
        ids.iter().for_each(|&id| assert!(taken.insert(id), "{id} is there twice"));
        let paints = ["fill", "stroke"].into_iter().flat_map(|name| values(&elements, name));
        let painted = paints.filter_map(|paint| paint.strip_prefix("url(")?.strip_suffix(')'));
        for link in painted.chain(values(&elements, "href")) {
            assert!(link.strip_prefix('#').is_some_and(|id| ids.contains(&id)), "{link}");
        }
    }
}

#[test]
fn a_map_has_a_stop_for_each_level_with_room_for_its_button() {
    for world in World::all() {
        let root = &read(world.map().unwrap())[0];
        let stops = Vec::from_iter(root["data-stops"].split(' ').map(|stop| point(stop, ',')));
        assert_eq!((root["viewBox"], stops.len()), ("0 0 400 1600", WORLD_LENGTH), "{world:?}");
        for (nth, &(x, y)) in stops.iter().enumerate() {
            assert!((40.0..=360.0).contains(&x) && (40.0..=1560.0).contains(&y), "{world:?} {nth}");
            let is_apart = |other: &(f64, f64)| (other.0 - x).hypot(other.1 - y) >= 70.0;
            assert!(stops[..nth].iter().all(is_apart), "{world:?} {nth}");
        }
    }
}

#[test]
fn a_scene_has_its_colours_and_six_named_pieces() {
    for world in World::all() {
        let elements = read(world.scene().unwrap());
        assert_eq!(elements[0]["viewBox"], "0 0 1600 1000");
        for name in ["data-sky", "data-frame", "data-deep"] {
            assert!(elements[0][name].starts_with('#'), "{world:?} {name}");
        }
        let pieces = BTreeSet::from_iter(values(&elements, "data-piece"));
        assert_eq!(Vec::from_iter(pieces.clone()), ["1", "2", "3", "4", "5", "6"], "{world:?}");
        assert!(values(&elements, "data-ruin").iter().all(|ruin| pieces.contains(ruin)));
        for piece in pieces {
            let first = elements.iter().find(|it| it.get("data-piece") == Some(&piece)).unwrap();
            let (x, y) = point(first["data-at"], ' ');
            assert!((0.0..1600.0).contains(&x) && (0.0..1000.0).contains(&y), "{world:?} {piece}");
        }
        for language in Language::all() {
            let names = language.named("pieces", &world.number().to_string());
            assert_eq!(names.split('|').count(), PIECE_COSTS.len(), "{names}");
        }
    }
}
