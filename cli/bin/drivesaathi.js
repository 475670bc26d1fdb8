#!/usr/bin/env node
import { existsSync } from "node:fs";
import { installAndRun, requireRecentNode } from "./install.js";

requireRecentNode();
// A clone runs its source. The package has none, and comes built.
const source = new URL("../src/main.ts", import.meta.url);
await (existsSync(source) ? installAndRun(source) : import(new URL("../dist/main.js", import.meta.url).href));
