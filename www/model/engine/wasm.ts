// TEMPORARY SHIM
import * as wasm from "../../pkg/gridyard.js";
import index from "../../../gallery/index.json";
export * from "../../pkg/gridyard.js";
export type Doc = wasm.Doc & { puzzle?: wasm.Kind };
export type Info = wasm.Info & {
  capabilities: Record<"play"|"edit"|"search"|"writeSteps"|"compare"|"explain"|"check", boolean>;
  answer: "final-score" | "fewest-steps";
  partsShareSteps: boolean;
};
export interface PuzzleDescription {
  id: wasm.Kind; title: string; nouns: {input: string; step: string; score: string|null}; rules: string;
  source: {label: string; url: string}; traceHelp: string; isProse: boolean;
  editor: {tools: {name: string; label: string}[]; blank: string; resizable: boolean; help: string}|null;
  examples: {name: string; title: string; blurb: string; text: string; part: number}[];
}
const TEXTS = import.meta.glob<string>("../../../gallery/*/*.txt", { query: "?raw", import: "default", eager: true });
const examples = (id: string) => index.filter((it) => it.file.startsWith(id)).map((it) => ({name: it.file, title: it.title, blurb: it.blurb, text: TEXTS[`../../../gallery/${it.file}`] ?? "", part: it.part ?? 1}));
const tools = (list: string) => list.split(",").map((it) => ({name: it.split(":")[0] ?? "", label: it.split(":")[1] ?? ""}));
const source = {label: "2024 day 15", url: "https://adventofcode.com/2024/day/15"};
export const __puzzles = (): PuzzleDescription[] => [
  {id: "warehouse", title: "Warehouse", nouns: {input: "warehouse", step: "move", score: null}, rules: "Push.", source, traceHelp: "Paste or drop its boards, or one position or score per line.", isProse: false, examples: examples("warehouse"),
   editor: {tools: tools("wall:Wall,box:Box,container:Container,target:Target,robot:Bulldozer,erase:Erase"), blank: `#########\n#@......#\n${"#.......#\n".repeat(4)}#########\n`, resizable: true, help: "Pick a tool, then click or drag. Targets make it a level."}},
  {id: "sand", title: "Sand", nouns: {input: "cave", step: "grain", score: "grain"}, rules: "Pour.", source, traceHelp: "Paste a cave", isProse: false, examples: examples("sand"),
   editor: {tools: tools("rock:Rock,erase:Erase"), blank: "488,24 -> 512,24\n", resizable: false, help: "Drag."}},
  {id: "elevator", title: "Elevator", nouns: {input: "building", step: "ride", score: "ride"}, rules: "Ride.", source, traceHelp: "Paste rides", isProse: true, examples: examples("elevator"),
   editor: {tools: tools("move:Move item,add:Add pair,erase:Remove pair"), blank: "F4\nF3\nF2\nF1 E argonG argonM\n", resizable: false, help: "Pick."}},
];
export function __recognise(text: string): wasm.Kind {
  const simulation = wasm.Simulation.open({text, part: 1, branch: null, position: 0});
  const {puzzle} = simulation.info();
  simulation.free();
  return puzzle;
}
export const __puzzleOfVersion1 = __recognise;
export function infoOf(simulation: wasm.Simulation): Info {
  const info = simulation.info();
  return {...info, answer: info.opensWithPlan ? "fewest-steps" : "final-score", partsShareSteps: !info.opensWithPlan,
    capabilities: {play: info.puzzle !== "sand", edit: true, search: info.hasGoal, writeSteps: info.puzzle === "warehouse", compare: true, explain: true, check: true}};
}
