//! Writes what the synthesizer renders as WAV files, to listen to and to measure.

use std::fs;

use anyhow::Result;
use decrypt_music::{SAMPLE_RATE, TRACKS, render};
use hound::{SampleFormat, WavSpec, WavWriter};

pub fn run() -> Result<()> {
    let folder = crate::root().join("target/music");
    fs::create_dir_all(&folder)?;
    let spec = WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 32,
        sample_format: SampleFormat::Float,
    };
    for (name, _) in TRACKS {
        let (file, samples) = (folder.join(format!("{name}.wav")), render(name));
        let mut writer = WavWriter::create(&file, spec)?;
        samples.iter().try_for_each(|&sample| writer.write_sample(sample))?;
        writer.finalize()?;
        let peak = samples.iter().fold(0f32, |peak, sample| peak.max(sample.abs()));
        let seconds = samples.len() as f32 / SAMPLE_RATE as f32;
        println!("{}: {seconds:.2} s, peak {peak:.2}", file.display());
    }
    Ok(())
}
