//! Builds the WebAssembly core, its JavaScript glue and its types into `web/core/generated`.
//!
//! The arguments name the parts to build; without any, all are built.

mod declarations;
mod glue;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};
use declarations::Sources;
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const PROFILE: &str = "wasm";
const WASM_OPT: &str = "node_modules/binaryen/bin/wasm-opt";
const OUT: &str = "web/core/generated";

/// The features of `crates/wasm`. Those with the engine are built twice.
const PARTS: [&str; 7] = ["whole", "whole-simd", "engine", "engine-simd", "records", "rules", "viewer"];
const SIMD: &str = "-simd";
/// The whole core's glue fits its parts. The first load has a smaller one, and the viewer its own.
const GLUES: [(&str, &str); 3] = [("whole", "glue"), ("rules", "rules-glue"), ("viewer", "viewer-glue")];

fn main() -> Result<()> {
    // Asked at run time, so that a moved or copied checkout builds itself and not its original.
    let manifest = env::var_os("CARGO_MANIFEST_DIR").context("run this with `cargo run -p xtask`")?;
    let target_dir = match env::var_os("CARGO_TARGET_DIR") {
        Some(dir) => std::path::absolute(dir)?,
        None => PathBuf::from("target"),
    };
    env::set_current_dir(Path::new(&manifest).join("../.."))?;
    ensure!(Path::new(WASM_OPT).exists(), "{WASM_OPT} is missing: run `npm ci` first");
    let asked: Vec<String> = env::args().skip(1).collect();
    ensure!(asked.iter().all(|part| PARTS.contains(&part.as_str())), "the parts are {}", PARTS.join(", "));
    let is_wanted = |part: &&str| asked.is_empty() || asked.iter().any(|name| name == part);

    let sources = &Sources::read()?;
    fs::create_dir_all(OUT)?;
    fs::write(Path::new(OUT).join("levels.ts"), sources.levels()?)?;
    thread::scope(|scope| {
        let mut finishing = Vec::new();
        for part in PARTS.into_iter().filter(is_wanted) {
            let compiled = compile(part, &target_dir)?;
            finishing.push(scope.spawn(move || finish(part, &compiled, sources)));
        }
        finishing.into_iter().try_for_each(|thread| thread.join().expect("a part could not be finished"))
    })
}

fn compile(part: &str, target_dir: &Path) -> Result<Vec<u8>> {
    let cargo = env::var_os("CARGO").unwrap_or_else(|| "cargo".into());
    let mut flags = hide_registry_paths();
    if part.ends_with(SIMD) {
        flags.push("-Ctarget-feature=+simd128".into());
    }
    run(Command::new(cargo)
        .args(["build", "--package", "morabaraba-wasm", "--profile", PROFILE, "--target", TARGET])
        .args(["--no-default-features", "--features", part.trim_end_matches(SIMD)])
        .args(["--config", &format!("target.{TARGET}.rustflags={flags:?}")])
        .arg("--target-dir")
        .arg(target_dir))
    .context("the core did not compile; if the wasm target is missing, `npm run build` installs it")?;
    Ok(fs::read(target_dir.join(TARGET).join(PROFILE).join("morabaraba_wasm.wasm"))?)
}

/// Panic messages name source files, which would put the builder's home folder into the download.
fn hide_registry_paths() -> Vec<String> {
    let cargo_home =
        env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = cargo_home.and_then(|home| fs::read_dir(home.join("registry").join("src")).ok());
    let flag = |registry: fs::DirEntry| format!("--remap-path-prefix={}=", registry.path().display());
    registries.into_iter().flatten().flatten().map(flag).collect()
}

/// Writes a part's types and optimised wasm file, and its glue if it has its own.
fn finish(part: &str, compiled: &[u8], sources: &Sources) -> Result<()> {
    let name = &part.replace("whole", "morabaraba");
    let file = |ending: &str| Path::new(OUT).join(format!("{name}{ending}"));
    let mut bound = Bindgen::new()
        .input_bytes("morabaraba", compiled.to_vec())
        .web(true)?
        .typescript(true)
        // The glue is bundled into classic scripts, which have no `import.meta`.
        .omit_default_module_path(true)
        .reset_state_function(true)
        .remove_producers_section(true)
        .generate_output()?;
    if !part.ends_with(SIMD) {
        fs::write(file(".d.ts"), sources.spell_names(bound.ts().context("there are no declarations")?)?)?;
    }
    if let Some((_, glue)) = GLUES.into_iter().find(|&(owner, _)| owner == part) {
        fs::write(Path::new(OUT).join(format!("{glue}.js")), glue::as_factory(bound.js())?)?;
        fs::write(
            Path::new(OUT).join(format!("{glue}.d.ts")),
            glue::DECLARATION.replace("morabaraba", name),
        )?;
    }
    if !part.starts_with("whole") {
        trap_on_panic(bound.wasm_mut());
    }
    let wasm = bound.wasm_mut().emit_wasm();
    let fingerprint = fingerprint(&wasm);
    if !file(".wasm").exists() || fs::read_to_string(file(".stamp")).ok().as_ref() != Some(&fingerprint) {
        fs::write(file(".stamp"), "")?;
        fs::write(file(".wasm"), wasm)?;
        optimise(&file(".wasm"))?;
        fs::write(file(".stamp"), fingerprint)?;
    }
    println!("{}: {} bytes", file(".wasm").display(), fs::metadata(file(".wasm"))?.len());
    Ok(())
}

/// Only the whole core reports panics, so a part can do without the code that words them.
fn trap_on_panic(module: &mut walrus::Module) {
    const PANICS: [&str; 5] =
        ["::panicking::", "_fail", "::handle_alloc_error", "::capacity_overflow", "::panic_"];
    let is_panic = |name: &str| {
        ["core", "alloc", "std"].iter().any(|library| name.trim_start_matches('<').starts_with(library))
            && PANICS.iter().any(|word| name.contains(word))
    };
    for function in module.funcs.iter_mut() {
        if function.name.as_deref().is_some_and(is_panic)
            && let walrus::FunctionKind::Local(local) = &mut function.kind
        {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// Changes whenever the bound core or the steps in this file do.
fn fingerprint(bound: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    (bound, include_str!("main.rs")).hash(&mut hasher);
    hasher.finish().to_string()
}

fn optimise(wasm: &Path) -> Result<()> {
    run(Command::new("node")
        .args([WASM_OPT, "-O2", "--strip-debug", "--strip-target-features"])
        .arg(wasm)
        .arg("-o")
        .arg(wasm))
}

fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("could not start {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}
