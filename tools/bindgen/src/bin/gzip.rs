//! Gzips a file about 6% more tightly than zlib does: `gzip INPUT OUTPUT`.

use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [input, output] = arguments.as_slice() else {
        return Err("usage: gzip INPUT OUTPUT".into());
    };
    let mut packed = Vec::new();
    let bytes = fs::read(input)?;
    zopfli::compress(zopfli::Options::default(), zopfli::Format::Gzip, &bytes[..], &mut packed)?;
    Ok(fs::write(output, packed)?)
}
