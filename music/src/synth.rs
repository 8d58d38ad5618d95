//! Renders a track as samples.

use crate::score::{Part, Track, Voice};

/// How many samples make a second.
pub const SAMPLE_RATE: u32 = 44_100;

const TICK: f32 = 1.0 / SAMPLE_RATE as f32;
const SEMITONE: f32 = 1.059_463_1;
/// Every sound fades in and out over this many samples, so that none clicks.
const FADE: f32 = 150.0;
const ECHO_STEPS: usize = 3;
const ECHO_VOLUME: f32 = 0.3;

pub(crate) fn render(track: &Track) -> Vec<f32> {
    let step_length = (SAMPLE_RATE / track.steps_per_second) as usize;
    let mut mix = vec![0.0; steps(&track.parts[0]).len() * step_length];
    for part in track.parts {
        let steps = steps(part);
        for (index, step) in steps.iter().enumerate() {
            let held = 1 + steps[index + 1..].iter().take_while(|step| **step == "-").count();
            let sound = match (part.voice, frequency(step)) {
                (Voice::Drums, _) => drum(step),
                (voice, Some(hertz)) => tone(voice, hertz, held * step_length),
                (_, None) => continue,
            };
            add(&mut mix, &sound, index * step_length, part.volume);
            if part.echo {
                add(
                    &mut mix,
                    &sound,
                    (index + ECHO_STEPS) * step_length,
                    part.volume * ECHO_VOLUME,
                );
            }
        }
    }
    mix
}

fn steps(part: &Part) -> Vec<&'static str> {
    part.bars.iter().flat_map(|bar| bar.split_ascii_whitespace()).collect()
}

/// What rings past the end wraps to the start, which is why the loop has no seam.
fn add(mix: &mut [f32], sound: &[f32], start: usize, volume: f32) {
    for (index, sample) in sound.iter().enumerate() {
        let fade = (index.min(sound.len() - 1 - index) as f32 / FADE).min(1.0);
        mix[(start + index) % mix.len()] += sample * fade * volume;
    }
}

/// The pitch of a note such as `G#4`, in hertz.
pub(crate) fn frequency(note: &str) -> Option<f32> {
    let (name, octave) = note.split_at_checked(note.len().checked_sub(1)?)?;
    let names = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    let semitone = names.iter().position(|known| *known == name)? as i32;
    Some(440.0 * SEMITONE.powi(12 * (octave.parse::<i32>().ok()? - 4) + semitone - 9))
}

fn tone(voice: Voice, hertz: f32, length: usize) -> Vec<f32> {
    let mut phase = 0.0;
    let sample = |index: usize| {
        let time = index as f32 * TICK;
        // A vibrato that only held notes live long enough to get.
        let wobble = 0.006 * triangle((time * 5.5).fract()) * ((time - 0.2) * 4.0).clamp(0.0, 1.0);
        let advance = hertz * (1.0 + wobble) * TICK;
        phase = (phase + advance).fract();
        let wave = if let Voice::Pulse(duty) = voice {
            pulse(phase, duty, advance)
        } else {
            triangle(phase)
        };
        wave * (0.55 + 0.45 / (1.0 + 12.0 * time))
    };
    (0..length).map(sample).collect()
}

fn triangle(phase: f32) -> f32 {
    4.0 * (phase - 0.5).abs() - 1.0
}

/// Two saws apart by `duty` make a pulse with no offset. Their edges are rounded against aliasing.
fn pulse(phase: f32, duty: f32, advance: f32) -> f32 {
    let saw = |phase: f32| {
        let (after_edge, before_edge) = (1.0 - phase / advance, 1.0 - (1.0 - phase) / advance);
        2.0 * phase - 1.0 + after_edge.max(0.0).powi(2) - before_edge.max(0.0).powi(2)
    };
    saw((phase + 1.0 - duty).fract()) - saw(phase)
}

fn drum(step: &str) -> Vec<f32> {
    // Its length in seconds, the pitch that its tone falls from, and its levels of tone and noise.
    let (seconds, hertz, tone, noise) = match step {
        "k" => (0.16, 170.0, 1.2, 0.0),
        "s" => (0.14, 260.0, 0.35, 0.45),
        "h" => (0.04, 0.0, 0.0, 0.18),
        _ => return Vec::new(),
    };
    let length = (seconds / TICK) as usize;
    let (mut phase, mut static_state) = (0.0, 1u32);
    let sample = |index: usize| {
        let left = 1.0 - index as f32 / length as f32;
        phase = (phase + hertz * (0.3 + 0.7 * left.powi(4)) * TICK).fract();
        static_state = static_state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let hiss = static_state as i32 as f32 / i32::MAX as f32;
        (tone * triangle(phase) + noise * hiss) * left * left
    };
    (0..length).map(sample).collect()
}
