//! Builds the WebAssembly core and its JavaScript glue into `web/core/generated`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const PROFILE: &str = "wasm";
const WASM_OPT: &str = "node_modules/binaryen/bin/wasm-opt";

fn main() -> Result<()> {
    // Asked at run time, so that a moved or copied checkout builds itself and not its original.
    let manifest = env::var_os("CARGO_MANIFEST_DIR").context("run this with `cargo run -p xtask`")?;
    let target_dir = match env::var_os("CARGO_TARGET_DIR") {
        Some(dir) => std::path::absolute(dir)?,
        None => PathBuf::from("target"),
    };
    env::set_current_dir(Path::new(&manifest).join("../.."))?;
    ensure!(Path::new(WASM_OPT).exists(), "{WASM_OPT} is missing: run `npm ci` first");

    let compiled = compile(&target_dir)?;
    let out = Path::new("web/core/generated");
    let (wasm, stamp) = (out.join("morabaraba.wasm"), out.join("stamp.txt"));
    let fingerprint = fingerprint(&compiled)?;
    if !wasm.exists() || fs::read_to_string(&stamp).ok().as_ref() != Some(&fingerprint) {
        if out.exists() {
            fs::remove_dir_all(out)?;
        }
        bind(&compiled, out)?;
        let bound = out.join("morabaraba_bg.wasm");
        optimise(&bound, &wasm)?;
        fs::remove_file(bound)?;
        fs::write(stamp, fingerprint)?;
    }
    println!("{}: {} bytes", wasm.display(), fs::metadata(&wasm)?.len());
    Ok(())
}

fn compile(target_dir: &Path) -> Result<PathBuf> {
    let cargo = env::var_os("CARGO").unwrap_or_else(|| "cargo".into());
    run(Command::new(cargo)
        .args(["build", "--package", "morabaraba-wasm", "--profile", PROFILE, "--target", TARGET])
        .args(hide_registry_paths())
        .arg("--target-dir")
        .arg(target_dir))
    .context("the core did not compile; if the wasm target is missing, `npm run build` installs it")?;
    Ok(target_dir.join(TARGET).join(PROFILE).join("morabaraba_wasm.wasm"))
}

/// Panic messages name source files, which would put the builder's home folder into the download.
fn hide_registry_paths() -> Vec<String> {
    let cargo_home =
        env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = cargo_home.and_then(|home| fs::read_dir(home.join("registry").join("src")).ok());
    let flag = |registry: fs::DirEntry| format!("--remap-path-prefix={}=", registry.path().display());
    let flags: Vec<String> = registries.into_iter().flatten().flatten().map(flag).collect();
    vec!["--config".into(), format!("target.{TARGET}.rustflags={flags:?}")]
}

/// Changes whenever the compiled core or the steps in this file do.
fn fingerprint(compiled: &Path) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    (fs::read(compiled)?, include_str!("main.rs")).hash(&mut hasher);
    Ok(hasher.finish().to_string())
}

fn bind(compiled: &Path, out: &Path) -> Result<()> {
    Bindgen::new()
        .input_path(compiled)
        .out_name("morabaraba")
        .web(true)?
        .typescript(true)
        // The glue is bundled into classic scripts, which have no `import.meta`.
        .omit_default_module_path(true)
        .reset_state_function(true)
        .remove_producers_section(true)
        .generate(out)
}

fn optimise(input: &Path, output: &Path) -> Result<()> {
    run(Command::new("node").args([WASM_OPT, "-O2", "--strip-debug"]).arg(input).arg("-o").arg(output))
}

fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("could not start {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}
