//! The README's recording, from the frames that `tests/browser/tools/pictures.js` leaves.

use anyhow::{Context, Result};
use resvg::tiny_skia::Pixmap;

use crate::shell;

/// In hundredths of a second, as the frames were taken.
const FRAME_TIME: u16 = 10;
/// From 1, the slowest and best, to 30.
const PALETTE_SPEED: i32 = 10;

pub fn write() -> Result<()> {
    let mut files = shell::read_folder(&shell::root().join("dist/frames"))?;
    files.sort();
    let frames =
        files.iter().map(|(_, bytes)| Pixmap::decode_png(bytes)).collect::<Result<Vec<_>, _>>()?;
    let first = frames.first().context("no frames were recorded")?;
    let (width, height) = (first.width().try_into()?, first.height().try_into()?);
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut before: &[u8] = &[];
    for frame in &frames {
        // What has not changed is left transparent, which takes next to no room.
        let mut pixels = frame.data().to_vec();
        pixels
            .chunks_mut(4)
            .zip(before.chunks(4))
            .filter(|(now, earlier)| now == earlier)
            .for_each(|(now, _)| now.fill(0));
        let picture = gif::Frame::from_rgba_speed(width, height, &mut pixels, PALETTE_SPEED);
        encoder.write_frame(&gif::Frame { delay: FRAME_TIME, ..picture })?;
        before = frame.data();
    }
    shell::write(shell::root().join("docs/pictures/playing.gif"), encoder.into_inner()?)
}
