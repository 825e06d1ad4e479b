//! Sorts the code of a module into streams, which gzip makes an eighth smaller than the module: instructions repeat far
//! more often than their operands do. [`SCRIPT`] interleaves them again.
//!
//! The result is the streams, then [`operands`] for every byte, then as 32-bit numbers the module's length, where its
//! code starts and ends, and where each stream starts.

use anyhow::{Context, Result};

pub const SCRIPT: &str = include_str!("streams.js");

const NOT_CODE: u8 = 0;
const INSTRUCTIONS: u8 = 1;
const READS: u8 = 2;
const WRITES: u8 = 3;
const CONSTANTS: u8 = 4;
const LOAD_OFFSETS: u8 = 5;
const CALLS: u8 = 6;
const BRANCHES: u8 = 7;
const LONG_CONSTANTS: u8 = 8;
const STORE_OFFSETS: u8 = 9;
const STREAMS: usize = 10;

const PREAMBLE_BYTES: usize = 8;
const CODE_SECTION: u8 = 10;

/// The streams of the numbers that follow an instruction, four bits for each. The script follows the same table, so an
/// instruction that it misjudges costs some bytes and never changes one.
fn operands(instruction: u8) -> u8 {
    match instruction {
        // Blocks, globals and tables, and the prefix of rarer instructions.
        0x02..=0x04 | 0x23..=0x26 | 0xfc => INSTRUCTIONS,
        0x0c | 0x0d => BRANCHES,
        0x10 => CALLS,
        0x20 => READS,
        0x21 | 0x22 => WRITES,
        // Loads and stores have an alignment and an offset.
        0x28..=0x35 => INSTRUCTIONS | LOAD_OFFSETS << 4,
        0x36..=0x3e => INSTRUCTIONS | STORE_OFFSETS << 4,
        0x41 => CONSTANTS,
        0x42 => LONG_CONSTANTS,
        _ => 0,
    }
}

pub fn split(wasm: &[u8]) -> Result<Vec<u8>> {
    let (start, end) = code_section(wasm).context("the module has no code")?;
    let mut streams: [Vec<u8>; STREAMS] = Default::default();
    streams[usize::from(NOT_CODE)] = [&wasm[..start], &wasm[end..]].concat();
    let mut code = &wasm[start..end];
    while let Some(&instruction) = code.split_off_first() {
        streams[usize::from(INSTRUCTIONS)].push(instruction);
        let mut pending = operands(instruction);
        while pending > 0 {
            streams[usize::from(pending & 15)].extend(number(&mut code).context("the code ends in a number")?);
            pending >>= 4;
        }
    }
    let (mut packed, mut numbers) = (Vec::new(), vec![wasm.len(), start, end]);
    for stream in streams {
        numbers.push(packed.len());
        packed.extend(stream);
    }
    packed.extend((0..=u8::MAX).map(operands));
    packed.extend(numbers.into_iter().flat_map(|number| (number as u32).to_le_bytes()));
    Ok(packed)
}

/// Takes the bytes of a LEB128 number.
fn number<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    rest.split_off(..=rest.iter().position(|byte| *byte < 0x80)?)
}

fn code_section(wasm: &[u8]) -> Option<(usize, usize)> {
    let mut rest = wasm.get(PREAMBLE_BYTES..)?;
    loop {
        let section = *rest.split_off_first()?;
        let length = number(&mut rest)?.iter().rev().fold(0, |length, byte| length << 7 | usize::from(byte & 0x7f));
        let start = wasm.len() - rest.len();
        if section == CODE_SECTION {
            return Some((start, start + length));
        }
        rest = rest.get(length..)?;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn operands_leave_their_instructions_and_other_sections_stay_whole() {
        let (head, tail) = (b"\0asm\x01\0\0\0\x01\x01\x20\x0a\x09", b"\x0b\x01\x41");
        let code = [0x20, 7, 0x41, 0x80, 1, 0x36, 2, 9, 0x0b];
        let streams = [&head[..], tail, &[0x20, 0x41, 0x36, 2, 0x0b], &[7], &[0x80, 1], &[9]].concat();
        assert_eq!(split(&[&head[..], &code, tail].concat()).unwrap()[..streams.len()], streams);
    }
}
