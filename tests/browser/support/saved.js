// What an earlier release stored or shared.
import { readFileSync } from "node:fs";

export const saved = (name) => readFileSync(new URL(`../../saved/${name}`, import.meta.url), "utf8");

export const SHARED_TEXT = saved("shared-v1.txt");
export const SHARED_LINK = `#${saved("shared-v1.link").trim()}`;
