//! How the files in `levels/` make a pack. `build.rs` shares this file.

/// How many levels a chapter of the campaign has.
pub const CHAPTER_LENGTH: usize = 10;
/// How many levels a world of the adventure has.
pub const WORLD_LENGTH: usize = 20;
/// How many puzzles a chapter has.
pub const PUZZLES_TO_A_CHAPTER: usize = 20;

/// Parts a file's name, such as `07-rainbow-arch`. A name without a number comes last.
pub fn number_and_id(name: &str) -> (u64, &str) {
    let parts = name.split_once('-').and_then(|(number, id)| Some((number.parse().ok()?, id)));
    parts.unwrap_or((u64::MAX, name))
}

#[test]
fn levels_go_by_their_numbers_however_many_digits_those_have() {
    let mut names = ["100-last", "extra-one", "11-first-frost", "02-b", "9-c"].map(number_and_id);
    names.sort();
    assert_eq!(names.map(|name| name.1), ["b", "c", "first-frost", "last", "extra-one"]);
}
