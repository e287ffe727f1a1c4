//! Every platform's icons, from `assets/icon.svg`.

use anyhow::{Context, Result};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use crate::shell;

#[derive(Clone, Copy)]
pub enum Shape {
    /// For a platform that cuts its own outline.
    Square,
    Rounded,
    /// Android shows only the middle two thirds of an adaptive icon.
    Adaptive,
}

fn svg(shape: Shape) -> Result<String> {
    let art = shell::read_text(shell::root().join("assets/icon.svg"))?;
    let body = match shape {
        Shape::Square => return Ok(art),
        Shape::Rounded => format!(
            r##"<clipPath id="c"><rect width="96" height="96" rx="21"/></clipPath><g clip-path="url(#c)">{art}</g>"##
        ),
        // At full size the art fills the margin, and a smaller copy covers its die.
        Shape::Adaptive => format!(r#"{art}<g transform="translate(12 12) scale(.75)">{art}</g>"#),
    };
    Ok(format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96">{body}</svg>"#))
}

pub fn png(shape: Shape, size: u32) -> Result<Vec<u8>> {
    Ok(draw(shape, size)?.encode_png()?)
}

/// The App Store refuses an icon that has an alpha channel, even an unused one.
pub fn opaque_png(size: u32) -> Result<Vec<u8>> {
    let pixmap = draw(Shape::Square, size)?;
    let colours = Vec::from_iter(pixmap.data().chunks(4).flat_map(|pixel| &pixel[..3]).copied());
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size, size);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(&colours)?;
    Ok(file)
}

/// The window's icon. It is committed, so that `cargo install` needs no SVG renderer.
pub fn desktop() -> Result<Pixmap> {
    draw(Shape::Rounded, 256)
}

fn draw(shape: Shape, size: u32) -> Result<Pixmap> {
    let tree = Tree::from_str(&svg(shape)?, &Options::default(), &Resolvers::default())?;
    let mut pixmap = Pixmap::new(size, size).context("an icon has a size")?;
    let scale = size as f32 / tree.size().width();
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_committed_desktop_icon_is_the_svg() {
        let committed = Pixmap::load_png(shell::root().join("assets/icon.png")).unwrap();
        let fresh = desktop().unwrap();
        assert_eq!(committed.width(), fresh.width());
        let worst = committed.data().iter().zip(fresh.data()).map(|(a, b)| a.abs_diff(*b)).max();
        assert!(worst <= Some(4), "run cargo xtask pictures");
    }

    #[test]
    fn only_the_rounded_icon_has_clear_corners() {
        let corner = |shape| draw(shape, 48).unwrap().pixel(0, 0).unwrap().alpha();
        assert_eq!([Shape::Square, Shape::Adaptive, Shape::Rounded].map(corner), [255, 255, 0]);
    }
}
