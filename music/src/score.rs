//! The score. Each word of a bar is a step: a note such as `G#4`, `-` to hold it, `.` for a rest,
//! or `k`, `s` and `h` for kick, snare and hi-hat.

/// Parts that play together.
pub struct Track {
    pub(crate) steps_per_second: u32,
    pub(crate) parts: &'static [Part],
}

pub(crate) struct Part {
    pub(crate) voice: Voice,
    pub(crate) volume: f32,
    /// Whether each note comes back, quieter, three steps later.
    pub(crate) echo: bool,
    pub(crate) bars: &'static [&'static str],
}

#[derive(Clone, Copy)]
pub(crate) enum Voice {
    /// A pulse wave that is high for this share of each cycle.
    Pulse(f32),
    Triangle,
    Drums,
}

/// Every track, by name.
pub const TRACKS: [(&str, Track); 5] = [
    ("loop", Track { steps_per_second: 7, parts: &[LEAD, ARPEGGIO, BASS, DRUMS] }),
    ("hit", Track { steps_per_second: 20, parts: &[effect(&["E5 A5 - ."])] }),
    ("miss", Track { steps_per_second: 16, parts: &[effect(&["A#2 E2 - ."])] }),
    (
        "win",
        Track { steps_per_second: 14, parts: &[effect(&["A4 C#5 E5 A5 . E5 A5 - C#6 - - - ."])] },
    ),
    ("loss", Track { steps_per_second: 8, parts: &[effect(&["E4 D#4 D4 . A3 - - ."])] }),
];

const fn effect(bars: &'static [&'static str]) -> Part {
    Part { voice: Voice::Pulse(0.5), volume: 0.2, echo: false, bars }
}

// Sixteen bars in A minor at 105 beats a minute: a theme, its answer, a lift, and a way back.
// Am Am F G | Am Am F E | Dm Am F C | Dm F E E

const LEAD: Part = Part {
    voice: Voice::Pulse(0.25),
    volume: 0.085,
    echo: true,
    bars: &[
        "A4 -  .  E5 -  .  D5 -  C5 -  B4 -  C5 -  .  .",
        "A4 -  -  -  -  -  .  .  .  .  E4 -  G4 -  A4 -",
        "C5 -  .  F5 -  .  E5 -  C5 -  A4 -  C5 -  .  .",
        "D5 -  -  -  B4 -  -  -  G4 -  -  -  .  .  .  .",
        "A4 -  .  E5 -  .  D5 -  C5 -  D5 -  E5 -  G5 -",
        "A5 -  -  -  -  -  G5 -  E5 -  -  -  .  .  C5 D5",
        "F5 -  .  E5 -  .  C5 -  A4 -  C5 -  F5 -  E5 -",
        "B4 -  -  -  -  -  G#4 - E4 -  -  -  .  .  .  .",
        "F5 -  -  -  -  -  E5 -  D5 -  -  -  A5 -  -  -",
        "E5 -  -  -  -  -  D5 -  C5 -  -  -  A4 -  B4 -",
        "C5 -  -  -  F5 -  -  -  A5 -  -  -  C6 -  A5 -",
        "G5 -  -  -  -  -  -  -  E5 -  G5 -  E5 -  C5 -",
        "D5 .  D5 .  F5 -  .  D5 A5 -  .  F5 D5 -  .  .",
        "C5 .  C5 .  F5 -  .  C5 A5 -  .  F5 C5 -  .  .",
        "B4 -  E5 -  G#5 - B5 -  -  -  -  -  G#5 - E5 -",
        "D5 -  -  -  C5 -  -  -  B4 -  -  -  G#4 - -  .",
    ],
};

const SILENCE: &str = ". . . . . . . . . . . . . . . .";
const OVER_AM: &str = "A3 . C4 . E4 . C4 . A3 . C4 . E4 . A4 .";
const OVER_DM: &str = "A3 . D4 . F4 . D4 . A3 . D4 . F4 . A4 .";
const OVER_F: &str = "A3 . C4 . F4 . C4 . A3 . C4 . F4 . A4 .";
const OVER_C: &str = "G3 . C4 . E4 . C4 . G3 . C4 . E4 . G4 .";
const OVER_E: &str = "G#3 . B3 . E4 . B3 . G#3 . B3 . E4 . G#4 .";

#[rustfmt::skip]
const ARPEGGIO: Part = Part {
    voice: Voice::Pulse(0.125),
    volume: 0.04,
    echo: true,
    bars: &[
        SILENCE, SILENCE, SILENCE, SILENCE,
        OVER_AM, OVER_AM, OVER_F, OVER_E,
        OVER_DM, OVER_AM, OVER_F, OVER_C,
        SILENCE, SILENCE, OVER_E, OVER_E,
    ],
};

const ON_A: &str = "A2 - . A2 . . A3 . A2 - . A2 . . G2 -";
const ON_C: &str = "C3 - . C3 . . C4 . C3 - . C3 . . G2 -";
const ON_D: &str = "D3 - . D3 . . D4 . D3 - . D3 . . A2 -";
const ON_E: &str = "E2 - . E2 . . E3 . E2 - . E2 . . B2 -";
const ON_F: &str = "F2 - . F2 . . F3 . F2 - . F2 . . C3 -";
const ON_G: &str = "G2 - . G2 . . G3 . G2 - . G2 . . B2 -";
const WALK_HOME: &str = "E2 - . E3 E2 - . E3 E2 - F#2 - G#2 - B2 -";

#[rustfmt::skip]
const BASS: Part = Part {
    voice: Voice::Triangle,
    volume: 0.2,
    echo: false,
    bars: &[
        ON_A, ON_A, ON_F, ON_G,
        ON_A, ON_A, ON_F, ON_E,
        ON_D, ON_A, ON_F, ON_C,
        ON_D, ON_F, ON_E, WALK_HOME,
    ],
};

const STEADY: &str = "k . h . s . h . k . h k s . h .";
const DRIVING: &str = "k . h h s . h k k . h h s . h h";
const SPARSE: &str = "k . . . h . . . s . . . h . h .";
const FILL: &str = "k . h . s . h k . k s . s s s .";

#[rustfmt::skip]
const DRUMS: Part = Part {
    voice: Voice::Drums,
    volume: 0.22,
    echo: false,
    bars: &[
        STEADY, STEADY, STEADY, STEADY,
        STEADY, STEADY, STEADY, FILL,
        DRIVING, DRIVING, DRIVING, FILL,
        SPARSE, SPARSE, STEADY, FILL,
    ],
};
