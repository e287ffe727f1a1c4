//! The line-by-line dialogue of `step` and `choose`.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::ExitCode;

use encoding_rs_io::DecodeReaderBytesBuilder;

const MAX_LINE_BYTES: u64 = 4096;

pub type Answer = Result<String, Box<dyn std::error::Error>>;

/// Prints one answer for each line of standard input that is not blank, as soon as it is read.
pub fn answer_each(out: &mut impl Write, answer: impl Fn(&str) -> Answer) -> io::Result<ExitCode> {
    // Windows editors and shells add a byte-order mark, or write UTF-16.
    let decoded = DecodeReaderBytesBuilder::new().strip_bom(true).build(io::stdin().lock());
    let mut input = BufReader::new(decoded);
    let mut status = ExitCode::SUCCESS;
    while let Some(line) = next_line(&mut input)? {
        if line.as_ref().is_ok_and(|line| line.trim().is_empty()) {
            continue;
        }
        match line.and_then(|line| answer(line.trim())) {
            Ok(text) => writeln!(out, "{text}")?,
            Err(cause) => {
                writeln!(out, "error: {cause}")?;
                status = ExitCode::FAILURE;
            }
        }
        out.flush()?;
    }
    Ok(status)
}

fn next_line(input: &mut impl BufRead) -> io::Result<Option<Answer>> {
    let mut bytes = Vec::new();
    let length = input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)?;
    if length as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(format!("the line is longer than {MAX_LINE_BYTES} bytes").into())));
    }
    Ok((length > 0)
        .then(|| String::from_utf8(bytes).map_err(|_| "the line is not UTF-8 text".into())))
}
