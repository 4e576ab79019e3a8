//! Builds the parts of the WebAssembly core, their JavaScript glue and their types into `web/core/generated`.

mod compile;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};
use compile::Compiler;
use wasm_bindgen_cli_support::Bindgen;

const WASM_OPT: &str = "node_modules/binaryen/bin/wasm-opt";
const OUT: &str = "web/core/generated";
const WEIGHTS: &str = "crates/engine/weights";

/// The programs of `crates/wasm`.
const PARTS: [&str; 4] = ["rules", "records", "engine", "viewer"];

fn main() -> Result<()> {
    if compile::is_wrapping_rustc() {
        return compile::rustc_with_simd();
    }
    let compiler = Compiler::new()?;
    // Asked at run time, so that a moved or copied checkout builds itself and not its original.
    let manifest = env::var_os("CARGO_MANIFEST_DIR").context("run this with `npm run build`")?;
    env::set_current_dir(Path::new(&manifest).join("../.."))?;
    ensure!(Path::new(WASM_OPT).exists(), "{WASM_OPT} is missing: run `npm ci` first");
    fs::create_dir_all(OUT)?;

    let compiled = compiler.compile(&PARTS)?;
    let simd_glue = thread::scope(|scope| {
        let plain = scope.spawn(|| {
            PARTS.into_iter().zip(compiled).try_for_each(|(part, wasm)| {
                let glue = finish(part, part, wasm)?;
                fs::write(output(part, "js"), glue.script)?;
                anyhow::Ok(fs::write(output(part, "d.ts"), glue.types)?)
            })
        });
        let simd =
            compiler.compile_with_simd("engine").and_then(|wasm| finish("engine", "engine-simd", wasm));
        plain.join().expect("a part could not be finished").and(simd)
    })?;
    ensure!(
        simd_glue.script == fs::read_to_string(output("engine", "js"))?,
        "the two builds of the engine must fit the same glue"
    );
    bundle("engine", "morabaraba")?;
    bundle("engine-simd", "morabaraba-simd")
}

fn output(name: &str, extension: &str) -> PathBuf {
    Path::new(OUT).join(format!("{name}.{extension}"))
}

struct Glue {
    script: String,
    types: String,
}

/// Binds a compiled part, and writes it optimised under `name`.
fn finish(part: &str, name: &str, compiled: Vec<u8>) -> Result<Glue> {
    let mut bound = Bindgen::new()
        .input_bytes(part, compiled)
        .web(true)?
        .typescript(true)
        // The glue is bundled into classic scripts, which have no `import.meta`.
        .omit_default_module_path(true)
        .reset_state_function(true)
        .remove_producers_section(true)
        .generate_output()?;
    let wasm = bound.wasm_mut().emit_wasm();
    let (file, stamp, fingerprint) = (output(name, "wasm"), output(name, "stamp"), fingerprint(&wasm));
    if !file.exists() || fs::read_to_string(&stamp).ok().as_ref() != Some(&fingerprint) {
        fs::write(&stamp, "")?;
        fs::write(&file, wasm)?;
        optimise(&file)?;
        fs::write(&stamp, fingerprint)?;
    }
    println!("{}: {} bytes", file.display(), fs::metadata(&file)?.len());
    Ok(Glue { script: bound.js().into(), types: bound.ts().context("there are no declarations")?.into() })
}

/// Changes whenever the bound part or the steps in this file do.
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

/// Writes the one file that the npm package's `init` takes: an engine, with the rules, the record reader and
/// the weights as custom sections, each named after its file.
fn bundle(engine: &str, name: &str) -> Result<()> {
    let mut config = walrus::ModuleConfig::new();
    let mut module = config.generate_producers_section(false).parse_file(output(engine, "wasm"))?;
    let mut files = vec![output("rules", "wasm"), output("records", "wasm")];
    for weights in fs::read_dir(WEIGHTS)? {
        files.push(weights?.path());
    }
    files.sort();
    for file in files {
        let name = file.file_name().unwrap_or_default().to_string_lossy().into();
        module.customs.add(walrus::RawCustomSection { name, data: fs::read(file)? });
    }
    module.emit_wasm_file(output(name, "wasm"))
}

fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("could not start {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}
