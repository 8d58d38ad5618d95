//! Every way of coming by a tool, against fake programs and a download host on loopback.

mod machine;

use std::io::{Cursor, Write};

use sha2::{Digest, Sha256};

use self::machine::{Machine, Reply};
use super::program::{Program, Source};
use super::{Tools, pins};
use crate::gzip::gzip;

const RELEASED: &str = "#!/bin/sh\necho trunk 0.21.14 released";
const FROM_CONDA: (&str, &str) = ("trunk", "echo trunk 0.21.14 conda");
const COMPILED: (&str, &str) = ("trunk", "echo trunk 0.21.14 compiled");
/// A rustc that has the wasm32 target once `$MACHINE/target` exists.
const RUSTC: &str = r#"echo "$MACHINE/target""#;

fn tar_gz(files: &[(&str, &str)]) -> Vec<u8> {
    let mut tar = tar::Builder::new(Vec::new());
    for (path, text) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(text.len() as u64);
        tar.append_data(&mut header, path, text.as_bytes()).unwrap();
    }
    gzip(&tar.into_inner().unwrap())
}

fn release() -> Vec<u8> {
    tar_gz(&[("trunk", RELEASED)])
}

/// The real entry for trunk, with this archive pinned.
fn trunk(archive: &[u8]) -> Program {
    let mut trunk = pins::trunk();
    trunk.sources.retain(|source| !matches!(source, Source::Release { .. }));
    let sha256 = format!("{:x}", Sha256::digest(archive));
    trunk.sources.insert(0, Source::Release { path: "trunk.tar.gz".into(), sha256 });
    trunk
}

fn with_installers(reply: Reply) -> Machine {
    let machine = Machine::new(reply);
    machine.installer("micromamba", "--prefix", FROM_CONDA, 0);
    machine.installer("cargo", "--root", COMPILED, 0);
    machine
}

/// What the program that a new run settles on prints last, or why there is none.
fn outcome(machine: &Machine, program: &Program) -> String {
    let mut tools = machine.tools();
    match tools.ensure(program) {
        Ok(()) => last_word(&tools, program.name),
        Err(error) => format!("{error:#}"),
    }
}

fn last_word(tools: &Tools, program: &str) -> String {
    tools.output(program, &[]).unwrap().rsplit(' ').next().unwrap().into()
}

#[track_caller]
fn assert_says(text: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| text.contains(part)), "{text:?} lacks one of {parts:?}");
}

#[test]
fn a_good_program_on_path_is_used_as_it_is() {
    let machine = with_installers(Reply::Whole(release()));
    machine.script("bin/trunk", "echo trunk 0.21.15 own");
    assert_eq!(outcome(&machine, &trunk(&release())), "own");
    assert!(machine.requests().is_empty() && machine.installs().is_empty());
}

#[test]
fn the_makers_release_comes_first_and_is_fetched_once() {
    let machine = with_installers(Reply::Whole(release()));
    for _ in 0..2 {
        assert_eq!(outcome(&machine, &trunk(&release())), "released");
    }
    assert_eq!(machine.requests(), ["/trunk.tar.gz"]);
    assert!(machine.installs().is_empty());
}

#[test]
fn a_bad_program_on_path_or_in_the_cache_is_passed_over() {
    for place in ["bin/trunk", "cache/trunk/bin/trunk"] {
        for bad in ["echo trunk 0.20.3", "echo trunk 0.22.0", "echo hello", "exit 1"] {
            let machine = Machine::new(Reply::Whole(release()));
            machine.script(place, bad);
            assert_eq!(outcome(&machine, &trunk(&release())), "released", "{place}: {bad}");
        }
    }
}

#[test]
fn only_the_program_and_its_library_are_unpacked() {
    let files = [("v/bin/trunk", RELEASED), ("v/bin/other", ""), ("v/lib/libtrunk.dylib", "")];
    let machine = Machine::new(Reply::Whole(tar_gz(&files)));
    assert_eq!(outcome(&machine, &trunk(&tar_gz(&files))), "released");
    assert!(machine.path("cache/trunk/lib/libtrunk.dylib").exists());
    assert!(!machine.path("cache/trunk/bin/other").exists());
}

#[test]
fn a_zip_is_unpacked_too() {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("trunk", zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(RELEASED.as_bytes()).unwrap();
    let zip = zip.finish().unwrap().into_inner();
    assert_eq!(outcome(&Machine::new(Reply::Whole(zip.clone())), &trunk(&zip)), "released");
}

#[test]
fn a_failed_download_is_named_and_conda_comes_next() {
    let altered = tar_gz(&[("trunk", "#!/bin/sh\necho trunk 0.21.14 altered")]);
    for (reply, cause) in [
        (Reply::Whole(altered), "not the pinned"),
        (Reply::NotFound, "404"),
        (Reply::CutOff(release()), "curl: (18)"),
    ] {
        let machine = Machine::new(reply);
        let error = outcome(&machine, &trunk(&release()));
        assert_says(&error, &["trunk ^0.21.14", "/trunk.tar.gz", cause, "micromamba", "cargo"]);
        assert!(!machine.path("cache/trunk/bin/trunk").exists());

        machine.installer("conda", "--prefix", FROM_CONDA, 0);
        machine.installer("cargo", "--root", COMPILED, 0);
        assert_eq!(outcome(&machine, &trunk(&release())), "conda");
        assert_eq!(machine.installs().len(), 1);
        assert_says(&machine.installs()[0], &["--override-channels --channel conda-forge"]);
    }
}

#[test]
fn compiling_comes_last() {
    for (package, status) in [(FROM_CONDA, 1), (("trunk", "echo trunk 0.20.3"), 0)] {
        let machine = with_installers(Reply::NotFound);
        machine.installer("micromamba", "--prefix", package, status);
        assert_eq!(outcome(&machine, &trunk(&release())), "compiled");
        assert_says(&machine.installs()[1], &["cargo install", "--locked --version 0.21.14"]);
    }
}

#[test]
fn what_a_failed_install_left_behind_is_never_used() {
    let machine = Machine::new(Reply::NotFound);
    machine.installer("cargo", "--root", COMPILED, 1);
    for _ in 0..2 {
        assert_says(&outcome(&machine, &trunk(&release())), &["could not be installed"]);
        assert!(machine.path("cache/trunk/bin/trunk").exists());
    }
}

#[test]
fn a_wasm_bindgen_with_no_pinned_hash_is_compiled_and_never_downloaded() {
    let machine = Machine::new(Reply::NotFound);
    machine.script("bin/wasm-bindgen", "echo wasm-bindgen 0.2.130");
    machine.installer("cargo", "--root", ("wasm-bindgen", "echo wasm-bindgen 0.2.999"), 0);
    assert_eq!(outcome(&machine, &pins::wasm_bindgen("0.2.999")), "0.2.999");
    assert!(machine.requests().is_empty());
}

#[test]
fn an_old_node_gives_way_to_condas() {
    let machine = Machine::new(Reply::NotFound);
    machine.script("bin/node", "echo v18.19.0");
    assert_says(&outcome(&machine, &pins::node()), &["node >=20.9", "micromamba"]);
    machine.installer("mamba", "--prefix", ("node", "echo v22.1.0"), 0);
    assert_eq!(outcome(&machine, &pins::node()), "v22.1.0");
}

#[test]
fn plain_trunk_is_told_of_an_old_wasm_opt() {
    let machine = Machine::new(Reply::NotFound);
    machine.tools().check_wasm_opt_for_trunk().unwrap();
    machine.script("bin/wasm-opt", "echo wasm-opt version 108");
    let error = machine.tools().check_wasm_opt_for_trunk().unwrap_err();
    assert_says(&format!("{error:#}"), &["bin/wasm-opt is version 108", ">=121", "cargo xtask"]);
}

#[test]
fn of_trunks_downloads_a_good_one_is_chosen() {
    let machine = Machine::new(Reply::NotFound);
    machine.script("old/wasm-opt", "echo wasm-opt version 116");
    machine.script("new/wasm-opt", "echo wasm-opt version 123");
    let folders = ["old", "new"].map(|name| machine.path(name));
    let mut tools = machine.tools();
    assert!(tools.choose(&pins::wasm_opt(), &folders[..1]).is_err());
    tools.choose(&pins::wasm_opt(), &folders).unwrap();
    assert_eq!(last_word(&tools, "wasm-opt"), "123");
}

#[test]
fn rustup_adds_the_target_before_conda_is_tried() {
    let machine = with_installers(Reply::NotFound);
    machine.script("bin/rustc", RUSTC);
    machine.script("bin/rustup", r#"[ "$1 $2" = "target add" ] && mkdir "$MACHINE/target""#);
    machine.tools().ensure_wasm_target().unwrap();
    assert!(machine.path("target").exists() && machine.installs().is_empty());
}

#[test]
fn where_rustup_fails_condas_rust_is_installed_once() {
    let machine = Machine::new(Reply::NotFound);
    machine.script("bin/rustc", RUSTC);
    machine.script("bin/rustup", "exit 1");
    let error = machine.tools().ensure_wasm_target().unwrap_err();
    assert_says(&error.to_string(), &["rustup target add", "micromamba"]);

    machine.installer("micromamba", "--prefix", ("rustc", "echo /"), 0);
    for _ in 0..2 {
        let mut tools = machine.tools();
        tools.ensure_wasm_target().unwrap();
        assert_eq!(tools.find("rustc"), Some(machine.path("cache/rust/bin/rustc")));
    }
    assert_eq!(machine.installs().len(), 1);
}

#[test]
fn chromedriver_must_match_the_browser() {
    let machine = Machine::new(Reply::NotFound);
    machine.script("bin/chromedriver", "echo ChromeDriver 140.0.7339.80");
    machine.script("bin/google-chrome", "echo Google Chrome 140.0.7339.133");
    machine.script("bin/chromium", "echo Chromium 139.0.7258.0");
    machine.tools().check_chromedriver("google-chrome").unwrap();
    let error = machine.tools().check_chromedriver("chromium").unwrap_err();
    assert_says(&error.to_string(), &["140", "chromium is 139"]);
}
