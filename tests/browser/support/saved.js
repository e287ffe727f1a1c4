// What an earlier release stored or shared.
import { readFileSync } from "node:fs";

export const saved = (name) => readFileSync(new URL(`../../saved/${name}`, import.meta.url), "utf8");

export const SHARED_TEXT = saved("shared-v1.txt");
export const SHARED_LINK = `#${saved("shared-v1.link").trim()}`;
/** A game of a few dozen rolls, whose review takes a moment. */
export const SHORT_LINK = `#${saved("take-backs-v2.link").trim()}`;
/** Two past games and one in progress, as the last release with one slot left them. */
export const OLD_STORAGE = JSON.parse(saved("storage-v3.json"));
