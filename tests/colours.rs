//! The four colours stay apart for a colour-blind player.

use std::fs;
use std::path::Path;

type Matrix = [[f64; 3]; 3];

/// On linear RGB at full severity, from Machado, Oliveira and Fernandes (2009).
const PROTANOPIA: Matrix = [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
];
const DEUTERANOPIA: Matrix = [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.011820, 0.042940, 0.968881],
];
const TO_XYZ: Matrix =
    [[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]];

fn times(matrix: Matrix, vector: [f64; 3]) -> [f64; 3] {
    matrix.map(|row| row.iter().zip(vector).map(|(weight, value)| weight * value).sum())
}

/// In CIELAB, from six hex digits.
fn as_seen(hex: &str, eye: Matrix) -> [f64; 3] {
    let linear = [0, 2, 4].map(|at| {
        match f64::from(u8::from_str_radix(&hex[at..at + 2], 16).unwrap()) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        }
    });
    let (xyz, white) =
        (times(TO_XYZ, times(eye, linear).map(|it| it.clamp(0.0, 1.0))), times(TO_XYZ, [1.0; 3]));
    let [x, y, z] = [0, 1, 2].map(|axis| match xyz[axis] / white[axis] {
        dark @ ..=0.008856 => 7.787 * dark + 16.0 / 116.0,
        light => light.cbrt(),
    });
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

fn distance(one: &str, other: &str, eye: Matrix) -> f64 {
    as_seen(one, eye)
        .iter()
        .zip(as_seen(other, eye))
        .map(|(a, b)| (a - b).powi(2))
        .sum::<f64>()
        .sqrt()
}

#[test]
fn every_two_colours_are_thirty_apart_on_every_table() {
    assert_eq!(distance("d6322c", "12854a", PROTANOPIA).round(), 12.0, "a pair that is too close");
    let styles = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/styles");
    for table in styles.join("tables").read_dir().unwrap() {
        let sheets = [styles.join("base.css"), table.unwrap().path()]
            .map(|it| fs::read_to_string(it).unwrap())
            .concat();
        let colours = ["red", "green", "yellow", "blue"]
            .map(|name| &sheets.rsplit_once(&format!("--{name}: #")).unwrap().1[..6]);
        for (index, one) in colours.iter().enumerate() {
            for (other, eye) in
                colours[..index].iter().flat_map(|it| [(it, PROTANOPIA), (it, DEUTERANOPIA)])
            {
                assert!(distance(one, other, eye) >= 30.0, "{one} and {other}");
            }
        }
    }
}
