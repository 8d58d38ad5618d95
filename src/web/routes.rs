//! The site's pages, for the app, for links and for the build that writes a file for each.

/// A page of the site.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named after its page")]
pub enum Route {
    Decrypt,
    Daily,
    Hangman,
    Mastermind,
    Create,
    Stats,
    Rules,
    Contact,
    NotFound,
}

impl Route {
    /// Every page that has an address.
    pub const ALL: [Self; 8] = [
        Self::Decrypt,
        Self::Daily,
        Self::Hangman,
        Self::Mastermind,
        Self::Create,
        Self::Stats,
        Self::Rules,
        Self::Contact,
    ];

    /// The page at a path below the site's base, however a static host lets it be written, and
    /// whatever punctuation followed it in a message.
    pub fn at(path: &str) -> Self {
        let path = crate::rules::link::plain_path(path);
        Self::ALL.into_iter().find(|route| route.path() == path).unwrap_or(Self::NotFound)
    }

    /// Its path below the site's base.
    pub fn path(self) -> &'static str {
        self.names().0
    }

    /// Its name in links and headings.
    pub fn name(self) -> &'static str {
        self.names().1
    }

    /// Its title in the browser.
    pub fn title(self) -> String {
        match self {
            Self::Decrypt => "Decrypt · Crack the five-letter word".into(),
            _ => format!("{} · Decrypt", self.name()),
        }
    }

    /// Its address on the site at `site_url`.
    pub fn url(self, site_url: &str) -> String {
        format!("{}/{}", site_url.trim_end_matches('/'), self.path())
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Decrypt => ("", "Decrypt"),
            Self::Daily => ("daily", "Daily"),
            Self::Hangman => ("hangman", "Hangman"),
            Self::Mastermind => ("mastermind", "Mastermind"),
            Self::Create => ("create", "Your own words"),
            Self::Stats => ("stats", "Statistics"),
            Self::Rules => ("rules", "Rules"),
            Self::Contact => ("contact", "Contact"),
            Self::NotFound => ("404", "Page not found"),
        }
    }
}
