//! Reads what a claim says, in the forms that people write it.

const UNITS: [&str; 20] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
];
const TENS: [&str; 8] =
    ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
const NOTHING: [&str; 5] = ["no", "none", "nothing", "nil", "nought"];

/// Lower case, with single spaces, and plain hyphens and apostrophes for the typeset ones.
pub fn plain(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    words.join(" ").to_lowercase().replace(['−', '–', '‑', '‐'], "-").replace('’', "'")
}

/// `3`, `+3`, `−3`, `three`, `minus three`, `twenty-one`, `one hundred and five`.
pub fn number(text: &str) -> Option<i64> {
    let text = plain(text);
    let signs = [("+", 1), ("-", -1), ("plus ", 1), ("minus ", -1), ("", 1)];
    let (rest, sign) =
        signs.iter().find_map(|(mark, sign)| Some((text.strip_prefix(mark)?, sign)))?;
    Some(sign * count(rest.trim_start())?)
}

fn count(text: &str) -> Option<i64> {
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return text.parse().ok();
    }
    if NOTHING.contains(&text) || text == "zero" {
        return Some(0);
    }
    in_words(&text.splitn(12, [' ', '-']).collect::<Vec<_>>())
}

/// A positive number up to the thousands.
fn in_words(words: &[&str]) -> Option<i64> {
    for (name, size) in [("thousand", 1000), ("hundred", 100)] {
        let Some(at) = words.iter().position(|word| *word == name) else { continue };
        let many = if words[..at] == ["a"] { 1 } else { in_words(&words[..at])? };
        let rest = match &words[at + 1..] {
            [] => 0,
            ["and", rest @ ..] | rest => in_words(rest)?,
        };
        return (rest < size && many < size).then_some(many * size + rest);
    }
    let unit = |word| UNITS.iter().position(|unit| *unit == word).filter(|&unit| unit > 0);
    let tens = |word| TENS.iter().position(|tens| *tens == word).map(|index| 20 + 10 * index);
    let value = match *words {
        [word] => unit(word).or(tens(word))?,
        [first, second] => tens(first)? + unit(second).filter(|&unit| unit < 10)?,
        _ => return None,
    };
    Some(value as i64)
}

/// `4 to 2`, `4-2`, `4–2` or `four to two`, for any number of players.
pub fn score(text: &str) -> Option<Vec<i64>> {
    let text = plain(&text.replace('–', " to "));
    // `twenty-one` is a number, never twenty to one.
    if count(&text).is_some() {
        return None;
    }
    let separator = [" to ", ":", "-"].into_iter().find(|separator| text.contains(separator))?;
    // Traps can take a score below zero, but a hyphen that separates is no minus sign.
    let read = if separator == "-" { count } else { number };
    text.split(separator).map(|part| read(part.trim())).collect()
}

/// `3, 3 and 6`, or `none`.
pub fn numbers(text: &str) -> Option<Vec<i64>> {
    items(text).iter().map(|item| number(item)).collect()
}

/// The items of `a, b and c` or `a or b`. `none` has no items.
pub fn items(text: &str) -> Vec<String> {
    let text = plain(text);
    if NOTHING.contains(&text.as_str()) {
        return Vec::new();
    }
    let text = text.replace(", and ", ",").replace(", or ", ",");
    let text = text.replace(" and ", ",").replace(" or ", ",");
    text.split(',').map(|item| item.trim().to_owned()).collect()
}

pub fn yes_or_no(text: &str) -> Option<bool> {
    match plain(text).as_str() {
        "yes" | "true" | "can" | "is" | "are" | "does" | "will" => Some(true),
        "no" | "false" | "not" | "cannot" | "can not" | "can't" | "is not" | "isn't"
        | "are not" | "aren't" | "does not" | "doesn't" | "will not" | "won't" => Some(false),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_in_digits_and_words() {
        for (text, value) in [
            ("0", 0),
            ("+2", 2),
            ("-2", -2),
            ("−2", -2),
            ("− 2", -2),
            ("Two", 2),
            ("−two", -2),
            ("minus\nthirteen", -13),
            ("no", 0),
            ("twenty-one", 21),
            ("forty nine", 49),
            ("a hundred", 100),
            ("four hundred and forty-one", 441),
            ("two thousand seven hundred four", 2704),
        ] {
            assert_eq!(number(text), Some(value), "{text}");
        }
    }

    #[test]
    fn anything_more_than_a_number_is_unreadable() {
        let huge = "9".repeat(30);
        for text in [
            "",
            "-",
            "--2",
            "+-2",
            "2.0",
            "2 boxes",
            "not two",
            "two two",
            "twenty-zero",
            "twenty ten",
            "4-2",
            "hundred",
            "one hundred and",
            "1 2",
            &huge,
        ] {
            assert_eq!(number(text), None, "{text}");
        }
    }

    #[test]
    fn scores_are_read_with_any_separator() {
        for text in ["4 to 2", "4-2", "4–2", "4 – 2", "Four to two", "four–two", "4\u{a0}to 2"]
        {
            assert_eq!(score(text), Some(vec![4, 2]), "{text}");
        }
        assert_eq!(score("twenty-one–four"), Some(vec![21, 4]));
        for text in ["4", "4 to", "-4-2", "twenty-one", "4 to 2 at best"] {
            assert_eq!(score(text), None, "{text}");
        }
    }

    #[test]
    fn lists_are_read_with_commas_and_words() {
        assert_eq!(numbers("three, 3, and six"), Some(vec![3, 3, 6]));
        assert_eq!(numbers("none"), Some(vec![]));
        assert_eq!(items("B2–C2 or c2-c3"), ["b2-c2", "c2-c3"]);
    }
}
