#!/usr/bin/env node
import { installAndRun } from "./install.js";

await installAndRun(new URL("../src/main.ts", import.meta.url));
