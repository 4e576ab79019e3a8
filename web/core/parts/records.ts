import * as glue from "../generated/records.js";
import { Part } from "./part.ts";

/** The record reader and the game tree. */
export const recordsPart = new Part(glue);

export const startRecords = (module: WebAssembly.Module): Promise<void> => recordsPart.start(module);
