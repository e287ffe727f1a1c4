use std::process::Command;

use crate::{OPENING, lab};

#[test]
fn training_gives_the_same_weights_on_any_number_of_cores_and_they_play() {
    let folder = tempfile::tempdir().unwrap();
    let [one, three] = ["1", "3"].map(|cores| {
        let path = folder.path().join(cores);
        let mut train = Command::new(env!("CARGO_BIN_EXE_ludo-lab"));
        train.args(["train", "--games", "2", "--points", "1", "--out"]).arg(&path);
        let curve = train.env("RAYON_NUM_THREADS", cores).output().unwrap().stdout;
        assert_eq!(String::from_utf8(curve).unwrap().lines().count(), 3);
        path
    });
    assert_eq!(std::fs::read(&one).unwrap(), std::fs::read(three).unwrap());
    let args = ["choose", "--bot", "expert", "--weights", one.to_str().unwrap()];
    assert_eq!(lab(&args, format!("{OPENING} | 6")), (0, "x\n".to_owned()));
}

#[test]
fn training_names_the_file_that_it_cannot_use() {
    let folder = tempfile::tempdir().unwrap();
    let [out, checkpoint] = ["w", "w.checkpoint"].map(|name| folder.path().join(name));
    std::fs::write(&checkpoint, "hello").unwrap();
    let train = ["train", "--out", out.to_str().unwrap()];
    let (status, complaint) = lab(&train, "");
    assert!(status == 1 && complaint.contains("w.checkpoint: it is damaged"), "{complaint}");
    let (status, complaint) =
        lab(&[&train[..], &["--from", checkpoint.to_str().unwrap()]].concat(), "");
    assert!(
        status == 1 && complaint.contains("w.checkpoint: these are not weights"),
        "{complaint}"
    );
}
