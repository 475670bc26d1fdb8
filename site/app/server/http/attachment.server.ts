export function attachment(filename: string): Record<string, string> {
  return { "content-disposition": `attachment; filename="${filename}"` };
}

export function jsonDownload(filename: string, data: object): Response {
  return new Response(JSON.stringify(data, null, 2), {
    headers: { "Content-Type": "application/json; charset=utf-8", ...attachment(filename) },
  });
}
