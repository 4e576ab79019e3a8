//! Compiling the programs of `crates/wasm` with cargo.

use std::path::PathBuf;
use std::process::{self, Command};
use std::{env, fs};

use anyhow::{Context, Result};

use crate::run;

const TARGET: &str = "wasm32-unknown-unknown";
const PROFILE: &str = "wasm";
/// Set while cargo runs this program in place of rustc.
const WRAPPING: &str = "XTASK_WRAPS_RUSTC";

pub struct Compiler {
    target_dir: PathBuf,
}

impl Compiler {
    pub fn new() -> Result<Compiler> {
        let chosen = env::var_os("CARGO_TARGET_DIR").map(std::path::absolute).transpose()?;
        Ok(Compiler { target_dir: chosen.unwrap_or_else(|| "target".into()) })
    }

    pub fn compile(&self, parts: &[&str]) -> Result<Vec<Vec<u8>>> {
        run(&mut self.cargo(parts)).context(
            "the core did not compile; if the wasm target is missing, `npm run build` installs it",
        )?;
        parts.iter().map(|part| self.read(part)).collect()
    }

    /// A change of `RUSTFLAGS` would compile every dependency again. A wrapper reaches only our own crates.
    pub fn compile_with_simd(&self, part: &str) -> Result<Vec<u8>> {
        run(self.cargo(&[part]).env("RUSTC_WORKSPACE_WRAPPER", env::current_exe()?).env(WRAPPING, "1"))?;
        self.read(part)
    }

    fn cargo(&self, parts: &[&str]) -> Command {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
        cargo
            .args(["build", "--package", "morabaraba-wasm", "--profile", PROFILE, "--target", TARGET])
            .args(parts.iter().flat_map(|part| ["--bin", part]))
            .args(["--config", &format!("target.{TARGET}.rustflags={:?}", hide_registry_paths())])
            .arg("--target-dir")
            .arg(&self.target_dir);
        cargo
    }

    fn read(&self, part: &str) -> Result<Vec<u8>> {
        Ok(fs::read(self.target_dir.join(TARGET).join(PROFILE).join(part).with_extension("wasm"))?)
    }
}

pub fn is_wrapping_rustc() -> bool {
    env::var_os(WRAPPING).is_some()
}

pub fn rustc_with_simd() -> Result<()> {
    let mut arguments = env::args_os().skip(1);
    let mut rustc = Command::new(arguments.next().context("cargo names the compiler")?);
    rustc.args(arguments);
    if rustc.get_args().any(|argument| argument == TARGET) {
        rustc.arg("-Ctarget-feature=+simd128");
    }
    process::exit(rustc.status()?.code().unwrap_or(1))
}

/// Panic messages name source files, which would put the builder's home folder into the download.
fn hide_registry_paths() -> Vec<String> {
    let cargo_home =
        env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = cargo_home.and_then(|home| fs::read_dir(home.join("registry").join("src")).ok());
    let flag = |registry: fs::DirEntry| format!("--remap-path-prefix={}=", registry.path().display());
    registries.into_iter().flatten().flatten().map(flag).collect()
}
