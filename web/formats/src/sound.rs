//! A card's sound as it is kept: a short WAV file, which every browser plays and which holds nothing but the sound.

use std::io::Cursor;

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};
use lianlian::deck::Sound;

/// Samples a second. It is enough for every sound of speech.
pub const RATE: u32 = 22_050;
pub const MAX_SECONDS: u32 = 10;
const SPEC: WavSpec =
    WavSpec { channels: 1, sample_rate: RATE, bits_per_sample: 16, sample_format: SampleFormat::Int };
const MAX_SAMPLES: usize = (MAX_SECONDS * RATE) as usize;
/// Of full scale.
const SILENCE: f32 = 0.005;
/// Of the loudest sample. Anything quieter at either end is taken for the room's noise.
const NOISE: f32 = 0.03;
/// Left at each end, so that a soft first or last consonant stays.
const MARGIN: usize = RATE as usize * 15 / 100;
const PEAK: f32 = 0.9 * i16::MAX as f32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundError {
    Silent,
    TooLong,
}

/// Without the silence at its ends, so that it answers a pick at once, and as loud as any other.
pub fn from_samples(samples: &[f32]) -> Result<Sound, SoundError> {
    let peak = samples.iter().map(|sample| sample.abs()).fold(0.0, f32::max);
    let is_heard = |sample: &f32| peak > SILENCE && sample.abs() > NOISE * peak;
    let first = samples.iter().position(is_heard).ok_or(SoundError::Silent)?;
    let last = samples.iter().rposition(is_heard).unwrap_or(first);
    let kept = &samples[first.saturating_sub(MARGIN)..samples.len().min(last + MARGIN)];
    if kept.len() > MAX_SAMPLES {
        return Err(SoundError::TooLong);
    }
    let wav = write(kept.iter().map(|sample| (sample / peak * PEAK) as i16));
    Ok(Sound::new(wav.expect("it is written to memory")))
}

/// A file that `from_samples` made goes in again unchanged. Anything besides its samples is left behind.
pub fn from_own_file(bytes: &[u8]) -> Option<Sound> {
    let reader = WavReader::new(bytes)
        .ok()
        .filter(|reader| reader.spec() == SPEC && reader.len() as usize <= MAX_SAMPLES)?;
    let samples: Vec<i16> = reader.into_samples().collect::<Result<_, _>>().ok()?;
    write(samples.into_iter()).ok().map(Sound::new)
}

fn write(samples: impl Iterator<Item = i16>) -> hound::Result<Vec<u8>> {
    let mut wav = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut wav, SPEC)?;
    for sample in samples {
        writer.write_sample(sample)?;
    }
    writer.finalize()?;
    Ok(wav.into_inner())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A tone between two seconds of faint noise.
    fn recording(seconds: usize, loudness: f32) -> Vec<f32> {
        let noise = vec![0.001; RATE as usize];
        let tone = (0..seconds * RATE as usize).map(|at| if at % 50 < 25 { loudness } else { -loudness });
        [noise.clone(), tone.collect(), noise].concat()
    }

    #[test]
    fn a_sound_is_trimmed_and_levelled_and_reads_back_unchanged() {
        let sound = from_samples(&recording(1, 0.1)).unwrap();
        let samples: Vec<i16> = WavReader::new(sound.bytes()).unwrap().into_samples().flatten().collect();
        assert_eq!((samples.len(), samples.iter().max()), (RATE as usize + 2 * MARGIN - 1, Some(&29_490)));
        assert_eq!(from_own_file(sound.bytes()), Some(sound.clone()));
        assert_eq!(from_own_file(&sound.bytes()[..1000]), None);
    }

    #[test]
    fn silence_and_a_long_sound_are_refused() {
        assert_eq!(from_samples(&recording(1, 0.0)), Err(SoundError::Silent));
        assert_eq!(from_samples(&[]), Err(SoundError::Silent));
        assert!(from_samples(&recording(9, 0.5)).is_ok());
        assert_eq!(from_samples(&recording(10, 0.5)), Err(SoundError::TooLong));
    }
}
