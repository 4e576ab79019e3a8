import * as glue from "../generated/rules.js";
import { Part } from "./part.ts";

/** Positions, turns, links, and writing a plain record. Every page starts with it. */
export const rulesPart = new Part(glue);

export const startRules = (module: WebAssembly.Module): Promise<void> => rulesPart.start(module);
