//! A message to the site's owner: its checks, its request, and what the answer means.

use serde_json::Value;

/// A field of the contact form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// Who writes.
    Name,
    /// Where to answer.
    Email,
    /// What they say.
    Message,
}

impl Field {
    /// The fields, in the form's order.
    pub const ALL: [Self; 3] = [Self::Name, Self::Email, Self::Message];

    /// Its name in a request.
    pub fn key(self) -> &'static str {
        ["name", "email", "message"][self as usize]
    }

    /// The most characters that it may have.
    pub fn limit(self) -> usize {
        [200, 254, 10_000][self as usize]
    }
}

/// What is wrong with a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It is blank.
    Missing,
    /// It is over its limit.
    TooLong,
    /// It cannot be an email address.
    NotAnEmail,
}

/// Why a message is not known to have arrived.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The service could not be reached.
    Unreachable,
    /// It did not answer in time.
    TimedOut,
    /// It has had too many messages.
    TooMany,
    /// It said no, with this status and perhaps a reason.
    Refused(u16, String),
    /// It answered, but not with a confirmation.
    Unconfirmed,
}

/// The form's text, as typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft([String; 3]);

impl Draft {
    /// A field as typed.
    pub fn typed(&self, field: Field) -> &str {
        &self.0[field as usize]
    }

    /// A field without stray spaces around it.
    pub fn get(&self, field: Field) -> &str {
        self.typed(field).trim()
    }

    /// Replaces a field.
    pub fn set(&mut self, field: Field, text: String) {
        self.0[field as usize] = text;
    }

    /// What is wrong with a field, if anything.
    pub fn flaw(&self, field: Field) -> Option<Flaw> {
        match self.get(field) {
            "" => Some(Flaw::Missing),
            text if text.chars().count() > field.limit() => Some(Flaw::TooLong),
            text => (field == Field::Email && !is_email(text)).then_some(Flaw::NotAnEmail),
        }
    }

    /// The JSON to post. A service that wants a key is Web3Forms, whose honeypot has its own name.
    pub fn request(&self, access_key: Option<&str>, honeypot: &str) -> String {
        let mut fields = Vec::from(Field::ALL.map(|field| (field.key(), self.get(field))));
        fields.extend(access_key.map(|key| ("access_key", key)));
        if !honeypot.is_empty() {
            fields.push((if access_key.is_some() { "botcheck" } else { "_gotcha" }, honeypot));
        }
        Value::from_iter(fields).to_string()
    }
}

/// Whether this could be an address. Only the mail server can say more.
pub fn is_email(text: &str) -> bool {
    let Some((name, domain)) = text.split_once('@') else { return false };
    let is_stray =
        |c: char| c.is_whitespace() || c.is_control() || matches!(c, '@' | ',' | ';' | '<' | '>');
    let labels: Vec<&str> = domain.split('.').collect();
    !name.is_empty()
        && labels.len() > 1
        && !labels.contains(&"")
        && !name.chars().chain(domain.chars()).any(is_stray)
}

/// What an answer from Formspree, Web3Forms or the like means. Only a confirmation is `Ok`.
pub fn read_answer(status: u16, body: &str) -> Result<(), Failure> {
    let answer: Value = serde_json::from_str(body).unwrap_or_default();
    // FormSubmit writes its booleans as strings.
    let flag = |name| answer[name].as_bool().or(answer[name].as_str().map(|text| text == "true"));
    let confirmed = flag("ok").or(flag("success"));
    let places = ["/errors/0/message", "/error", "/message", "/body/message"];
    let reason =
        places.iter().find_map(|place| answer.pointer(place)?.as_str()).unwrap_or_default();
    match (status, confirmed) {
        (200..300, Some(true)) => Ok(()),
        (200..300, None) => Err(Failure::Unconfirmed),
        (429, _) => Err(Failure::TooMany),
        _ => Err(Failure::Refused(status, reason.chars().take(200).collect())),
    }
}
