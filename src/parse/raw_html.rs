//! Finds the ids and links in an author's own HTML, so that they are checked like the rest.

use std::ops::Range;

/// An attribute's value, without its quotes.
pub struct Attribute {
    pub kind: Kind,
    pub value: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Id,
    Link,
    Embed,
    /// No attribute, but Markdown for a claim in the text, where it means nothing.
    StrayClaim,
}

/// HTML arrives a line at a time, so the scanner remembers what it is in the middle of.
#[derive(Default)]
pub struct Scanner {
    open_tag: Option<String>,
    /// The text that ends the comment, script, style or listing being skipped.
    skipping_to: Option<&'static str>,
}

impl Scanner {
    pub fn attributes(&mut self, html: &str) -> Vec<Attribute> {
        let html = html.to_ascii_lowercase();
        let mut found = Vec::new();
        let mut rest = html.as_str();
        while let Some(after) = self.step(rest, html.len(), &mut found) {
            rest = after;
        }
        found
    }

    /// Takes one piece off the front of `rest`, the tail of a text `length` bytes long.
    fn step<'a>(
        &mut self,
        rest: &'a str,
        length: usize,
        found: &mut Vec<Attribute>,
    ) -> Option<&'a str> {
        if let Some(end) = self.skipping_to {
            let (_, after) = rest.split_once(end)?;
            self.skipping_to = None;
            return Some(after);
        }
        let Some(tag) = &self.open_tag else {
            let text = rest.split('<').next()?;
            if let Some(at) = text.find("](check:") {
                let from = length - rest.len() + at + "](".len();
                found
                    .push(Attribute { kind: Kind::StrayClaim, value: from..from + "check:".len() });
            }
            let after = rest[text.len()..].strip_prefix('<')?;
            if after.starts_with("!--") {
                self.skipping_to = Some("-->");
            } else if after.starts_with(|c: char| c.is_ascii_alphabetic()) {
                let (tag, after) = split_name(after);
                self.open_tag = Some(tag.to_owned());
                return Some(after);
            }
            return Some(after);
        };
        let rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == '/' || c == '=');
        if let Some(after) = rest.strip_prefix('>') {
            self.skipping_to = match tag.as_str() {
                "script" => Some("</script"),
                "style" => Some("</style"),
                "pre" => Some("</pre"),
                _ => None,
            };
            self.open_tag = None;
            return Some(after);
        }
        let (name, after) = split_name(rest);
        if name.is_empty() {
            return None;
        }
        let Some(after) = after.trim_start().strip_prefix('=') else { return Some(after) };
        let mut start = after.trim_start();
        let (value, after) = match start.chars().next()? {
            quote @ ('"' | '\'') => {
                start = &start[1..];
                start.split_once(quote)?
            }
            _ => start.split_at(start.find(|c: char| c.is_whitespace() || c == '>')?),
        };
        let kind = match (tag.as_str(), name) {
            (_, "id") | ("a", "name") => Kind::Id,
            ("link", "href") | (_, "src" | "poster") => Kind::Embed,
            (_, "href") => Kind::Link,
            _ => return Some(after),
        };
        let from = length - start.len();
        found.push(Attribute { kind, value: from..from + value.len() });
        Some(after)
    }
}

fn split_name(text: &str) -> (&str, &str) {
    let end = text.find(|c: char| c.is_whitespace() || matches!(c, '=' | '>' | '/'));
    text.split_at(end.unwrap_or(text.len()))
}

#[cfg(test)]
mod tests {
    use super::{Kind, Scanner};

    #[test]
    fn only_real_attributes_are_found() {
        let mut scanner = Scanner::default();
        let lines = [
            "<!-- <a href='no'>\n",
            "--> href=\"no\" <A title='src=no'\n",
            "HREF = 'A.md' id=top><script>'<img src=no>'</script><img src=\"é.png\"/>",
        ];
        let mut found = Vec::new();
        for line in lines {
            found.extend(scanner.attributes(line).into_iter().map(|a| (a.kind, &line[a.value])));
        }
        assert_eq!(found, [(Kind::Link, "A.md"), (Kind::Id, "top"), (Kind::Embed, "é.png")]);
    }
}
