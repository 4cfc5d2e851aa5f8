//! Running the program.
#![allow(dead_code)]

use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};

pub fn spawn(args: &str) -> Child {
    spawn_in(Path::new("."), args)
}

pub fn spawn_in(folder: &Path, args: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lianlian"));
    command
        .current_dir(folder)
        .args(args.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

pub fn run(args: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    run_in(Path::new("."), args, input)
}

/// The exit status, standard output and standard error.
pub fn run_in(folder: &Path, args: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let (mut child, input) = (spawn_in(folder, args), input.as_ref().to_vec());
    let mut stdin = child.stdin.take().unwrap();
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}
