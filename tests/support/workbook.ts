import { strToU8, zipSync } from "fflate";

// Workbooks written out by hand from ECMA-376, so that they share no code with the reader.

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const PACKAGE = "http://schemas.openxmlformats.org/package/2006";

/** Text, a number, `{ percent }`, or `{ formula }` with a `result`, an `error` or neither. */
function cell(value, place) {
  if (value === "") return "";
  if (typeof value === "string") return `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  if (typeof value === "number") return `<c r="${place}"><v>${value}</v></c>`;
  if (value.percent) return `<c r="${place}" s="1"><v>${value.percent}</v></c>`;
  const type = value.error ? "e" : typeof value.result === "string" ? "str" : "n";
  return `<c r="${place}" t="${type}"><f>${value.formula}</f><v>${value.error ?? value.result ?? ""}</v></c>`;
}

function worksheet({ rows, hiddenRows = [], merges = [] }) {
  const data = rows.map((values, index) => {
    const cells = values.map((value, column) => cell(value, `${String.fromCharCode(65 + column)}${index + 1}`));
    return `<row r="${index + 1}"${hiddenRows.includes(index + 1) ? ' hidden="1"' : ""}>${cells.join("")}</row>`;
  });
  const merged = merges.map((range) => `<mergeCell ref="${range}"/>`).join("");
  return `<worksheet ${MAIN}><sheetData>${data.join("")}</sheetData>${merged && `<mergeCells>${merged}</mergeCells>`}</worksheet>`;
}

function relationships(parts) {
  const each = parts.map(
    ([type, target], id) => `<Relationship Id="rId${id}" Type="${OFFICE}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${PACKAGE}/relationships">${each.join("")}</Relationships>`;
}

/** Each sheet has `rows`, or is a `chart`. */
export function workbook(...sheets) {
  const parts = sheets.map(({ chart }, index) => {
    const type = chart ? "chartsheet" : "worksheet";
    return [type, `${type}s/sheet${index + 1}.xml`];
  });
  const tabs = sheets.map(
    ({ name, hidden }, index) =>
      `<sheet name="${name ?? `Sheet${index + 1}`}" sheetId="${index + 1}" state="${hidden ? "hidden" : "visible"}" r:id="rId${index}"/>`,
  );
  const files = [
    [
      "[Content_Types].xml",
      `<Types xmlns="${PACKAGE}/content-types"><Default Extension="xml" ContentType="application/xml"/></Types>`,
    ],
    ["_rels/.rels", relationships([["officeDocument", "xl/workbook.xml"]])],
    ["xl/_rels/workbook.xml.rels", relationships([...parts, ["styles", "styles.xml"]])],
    ["xl/workbook.xml", `<workbook ${MAIN} xmlns:r="${OFFICE}"><sheets>${tabs.join("")}</sheets></workbook>`],
    ["xl/styles.xml", `<styleSheet ${MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="9"/></cellXfs></styleSheet>`],
    ...sheets.map((sheet, index) => [
      `xl/${parts[index][1]}`,
      sheet.chart ? `<chartsheet ${MAIN}/>` : worksheet(sheet),
    ]),
  ];
  return Buffer.from(zipSync(Object.fromEntries(files.map(([path, xml]) => [path, strToU8(xml)]))));
}
