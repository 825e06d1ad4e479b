//! A recording as a WAV file, which every device plays.

/// Enough for speech, at 44 KB a second.
pub const SAMPLE_RATE: u32 = 22_050;

/// One channel of 16 bits, from samples between -1 and 1.
pub fn wav(samples: &[f32]) -> Vec<u8> {
    const PCM: u16 = 1;
    let (channels, sample_bytes) = (1_u16, 2_u16);
    let length = samples.len() as u32 * u32::from(sample_bytes);
    let header: [&[u8]; 12] = [
        b"RIFF",
        &(36 + length).to_le_bytes(),
        b"WAVEfmt ",
        &16_u32.to_le_bytes(),
        &PCM.to_le_bytes(),
        &channels.to_le_bytes(),
        &SAMPLE_RATE.to_le_bytes(),
        &(SAMPLE_RATE * u32::from(sample_bytes)).to_le_bytes(),
        &sample_bytes.to_le_bytes(),
        &(8 * sample_bytes).to_le_bytes(),
        b"data",
        &length.to_le_bytes(),
    ];
    let mut file = header.concat();
    file.extend(samples.iter().flat_map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes()));
    file
}

#[cfg(test)]
mod tests {
    use memory_match_author::media::prepare;

    use super::wav;

    #[test]
    fn samples_are_clipped_and_the_file_needs_no_cleaning() {
        let file = wav(&[0.0, 0.5, -1.0, 3.0]);
        assert_eq!(file[44..], [0, 0, 0xff, 0x3f, 0x01, 0x80, 0xff, 0x7f]);
        let prepared = prepare(&file).unwrap();
        assert_eq!((prepared.mime.as_str(), prepared.bytes), ("audio/wav", file));
    }
}
