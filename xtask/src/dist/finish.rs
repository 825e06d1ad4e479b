//! Makes scripts, styles and wasm small.

use std::fs;
use std::io::Write;
use std::num::NonZeroU64;

use anyhow::Result;
use flate2::write::GzEncoder;

use crate::setup::node::node;
use crate::shell::Run;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finish {
    /// Quick to build, readable in a debugger, and needs nothing but Rust.
    Draft,
    /// As small as the tools can make it.
    Final,
}

impl Finish {
    pub fn script(self, source: &str) -> Result<String> {
        self.minify("script", source)
    }

    pub fn style(self, source: &str) -> Result<String> {
        self.minify("style", source)
    }

    fn minify(self, kind: &str, source: &str) -> Result<String> {
        // A browser drops carriage returns before it checks a script's hash.
        let source = source.replace('\r', "");
        match self {
            Self::Draft => Ok(source),
            Self::Final => node("xtask/src/dist/minify.js")?.arg(kind).filter(&source),
        }
    }

    pub fn wasm(self, wasm: Vec<u8>) -> Result<Vec<u8>> {
        self.optimise(wasm, "-Oz")
    }

    /// A hundredth smaller, and too slow for a module as large as the maker's. The first kilobyte of the module's memory
    /// must be unused.
    pub fn tightest_wasm(self, wasm: Vec<u8>) -> Result<Vec<u8>> {
        self.optimise(wasm, "--low-memory-unused -Oz --flatten --rereloop -Oz -Oz")
    }

    fn optimise(self, wasm: Vec<u8>, passes: &str) -> Result<Vec<u8>> {
        if self == Self::Draft {
            return Ok(wasm);
        }
        let scratch = tempfile::tempdir()?;
        let file = scratch.path().join("module.wasm");
        fs::write(&file, wasm)?;
        let mut optimise =
            node(&format!("node_modules/binaryen/bin/wasm-opt {passes} --strip-producers --strip-target-features"))?;
        optimise.arg(&file).arg("-o").arg(&file).run()?;
        Ok(fs::read(file)?)
    }

    pub fn gzip(self, bytes: &[u8]) -> Result<Vec<u8>> {
        let mut packed = Vec::new();
        match self {
            Self::Draft => {
                let mut encoder = GzEncoder::new(&mut packed, flate2::Compression::default());
                encoder.write_all(bytes)?;
                encoder.finish()?;
            }
            Self::Final => {
                // Each pass gains less than the one before, so a large input gets few.
                let passes = (8_000_000 / bytes.len().max(1) as u64).min(30);
                let iteration_count = NonZeroU64::new(passes).unwrap_or(NonZeroU64::MIN);
                let options = zopfli::Options { iteration_count, maximum_block_splits: 100, ..Default::default() };
                zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut packed)?;
            }
        }
        Ok(packed)
    }
}
