import { execFileSync } from "node:child_process";

/** As poppler reads it, which shares no code with the library that wrote it. */
export function pdfText(bytes) {
  return execFileSync("pdftotext", ["-layout", "-", "-"], { input: bytes, encoding: "utf8" }).replace(/ +/g, " ");
}
