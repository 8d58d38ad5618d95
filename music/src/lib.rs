//! The arcade's music and effects: a score as data, and a small synthesizer.
//!
//! The site renders them in a worker when the music is switched on, so they are a download of a
//! few kB, work offline and never hold up the page.

mod score;
mod synth;

use wasm_bindgen::prelude::wasm_bindgen;

pub use score::TRACKS;
pub use synth::SAMPLE_RATE;

/// The mono samples of one of [`TRACKS`], or none for an unknown name.
#[wasm_bindgen]
pub fn render(name: &str) -> Vec<f32> {
    let found = TRACKS.iter().find(|(known, _)| *known == name);
    found.map(|(_, track)| synth::render(track)).unwrap_or_default()
}

/// How many samples make a second.
#[wasm_bindgen]
pub fn sample_rate() -> u32 {
    SAMPLE_RATE
}

#[cfg(test)]
mod tests {
    use super::*;

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
    }

    #[test]
    fn the_loop_lasts_over_thirty_seconds_and_its_quarters_differ() {
        let samples = render("loop");
        assert!(samples.len() >= 30 * SAMPLE_RATE as usize);
        let quarters: Vec<_> = samples.chunks(samples.len() / 4).collect();
        for (index, quarter) in quarters.iter().enumerate().skip(1) {
            let difference: Vec<f32> =
                quarter.iter().zip(quarters[index - 1]).map(|(a, b)| a - b).collect();
            assert!(peak(&difference) > 0.1);
        }
    }

    #[test]
    fn an_effect_over_the_loop_cannot_clip() {
        let music = peak(&render("loop"));
        for name in ["hit", "miss", "win", "loss"] {
            let effect = peak(&render(name));
            assert!(effect > 0.05 && music + effect < 1.0, "{name}: {music} + {effect}");
        }
    }

    #[test]
    fn the_loop_has_no_seam_and_no_gap() {
        let samples = render("loop");
        assert!((samples[0] - samples[samples.len() - 1]).abs() < 0.01);
        assert!(samples.chunks(SAMPLE_RATE as usize / 4).all(|chunk| peak(chunk) > 0.01));
        assert!((samples.iter().sum::<f32>() / samples.len() as f32).abs() < 0.002);
    }

    #[test]
    fn effects_are_short_and_start_and_end_in_silence() {
        for name in ["hit", "miss", "win", "loss"] {
            let samples = render(name);
            assert!(samples.len() < 2 * SAMPLE_RATE as usize, "{name}");
            assert!(peak(&[samples[0], samples[samples.len() - 1]]) < 0.005, "{name}");
        }
    }

    #[test]
    fn every_bar_of_the_loop_has_sixteen_steps_that_all_mean_something() {
        let (_, music) = &TRACKS[0];
        for part in music.parts {
            assert_eq!(part.bars.len(), music.parts[0].bars.len());
            for bar in part.bars {
                assert_eq!(bar.split_whitespace().count(), 16, "{bar}");
                let is_known = |step| {
                    ["-", ".", "k", "s", "h"].contains(&step) || synth::frequency(step).is_some()
                };
                assert!(bar.split_whitespace().all(is_known), "{bar}");
            }
        }
    }

    #[test]
    fn notes_are_in_tune() {
        for (note, hertz) in [("A4", 440.0), ("C4", 261.63), ("G#2", 103.83)] {
            assert!((synth::frequency(note).unwrap() - hertz).abs() < 0.01, "{note}");
        }
    }
}
