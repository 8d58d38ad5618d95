//! Reads JSON text.

use std::str::Chars;

use super::Json;

/// Far deeper than any save, and far too shallow to exhaust the stack.
const MAX_DEPTH: u8 = 32;

impl Json {
    /// The value that `text` holds, or `None` if it is not JSON.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parser = Parser(text.chars());
        let value = parser.value(0)?;
        parser.peek().is_none().then_some(value)
    }
}

struct Parser<'a>(Chars<'a>);

impl Parser<'_> {
    /// The next character that is not white space.
    fn peek(&mut self) -> Option<char> {
        self.0 = self.0.as_str().trim_ascii_start().chars();
        self.0.clone().next()
    }

    /// Consumes `token` if it comes next.
    fn take(&mut self, token: &str) -> Option<()> {
        self.peek();
        self.0 = self.0.as_str().strip_prefix(token)?.chars();
        Some(())
    }

    fn value(&mut self, depth: u8) -> Option<Json> {
        match self.peek().filter(|_| depth < MAX_DEPTH)? {
            'n' => self.take("null").map(|()| Json::Null),
            't' => self.take("true").map(|()| Json::Bool(true)),
            'f' => self.take("false").map(|()| Json::Bool(false)),
            '"' => self.text().map(Json::Text),
            '[' => {
                let mut items = Vec::new();
                self.take("[")?;
                while self.continues("]", items.is_empty())? {
                    items.push(self.value(depth + 1)?);
                }
                Some(Json::List(items))
            }
            '{' => {
                let mut fields = Vec::new();
                self.take("{")?;
                while self.continues("}", fields.is_empty())? {
                    let name = self.text()?;
                    self.take(":")?;
                    fields.push((name, self.value(depth + 1)?));
                }
                Some(Json::Object(fields))
            }
            '-' | '0'..='9' => self.number(),
            _ => None,
        }
    }

    /// Whether another item follows in an array or object.
    fn continues(&mut self, closer: &str, first: bool) -> Option<bool> {
        if self.take(closer).is_some() {
            return Some(false);
        }
        (first || self.take(",").is_some()).then_some(true)
    }

    fn number(&mut self) -> Option<Json> {
        let rest = self.0.as_str();
        let length = rest.bytes().take_while(|byte| b"0123456789+-.eE".contains(byte)).count();
        let (digits, rest) = rest.split_at_checked(length)?;
        self.0 = rest.chars();
        Some(Json::Number(digits.to_owned()))
    }

    fn text(&mut self) -> Option<String> {
        self.take("\"")?;
        let mut text = String::new();
        loop {
            match self.0.next()? {
                '"' => return Some(text),
                '\\' => text.push(self.escape()?),
                ..' ' => return None,
                plain => text.push(plain),
            }
        }
    }

    fn escape(&mut self) -> Option<char> {
        match self.0.next()? {
            'b' => Some('\u{8}'),
            'f' => Some('\u{c}'),
            'n' => Some('\n'),
            'r' => Some('\r'),
            't' => Some('\t'),
            'u' => match self.code_unit()? {
                high @ 0xd800..0xdc00 => {
                    self.take("\\u")?;
                    char::decode_utf16([high, self.code_unit()?]).next()?.ok()
                }
                unit => char::from_u32(unit.into()),
            },
            literal @ ('"' | '\\' | '/') => Some(literal),
            _ => None,
        }
    }

    fn code_unit(&mut self) -> Option<u16> {
        (0..4).try_fold(0, |unit, _| Some(unit << 4 | self.0.next()?.to_digit(16)? as u16))
    }
}
