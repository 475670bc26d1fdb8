export function attachment(filename: string): Record<string, string> {
  return { "Content-Disposition": `attachment; filename="${filename}"` };
}
