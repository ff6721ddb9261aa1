import { TableError } from "./table.ts";

// Formats that people bring and we do not read. Cut into cells, some of them would pass for a table.

const TEXT_FORMATS = {
  ARFF: /^\s*@(relation|attribute)\s/im,
  // A label and index:value pairs, unless they could all be times of day.
  LIBSVM: /^[-+\d.,]+([ \t]+(qid|\d+):[-+\d.eE]+)+[ \t]*(#.*)?$(?<!^[-+\d.,]+([ \t]+\d+:[0-5]\d)+[ \t]*)/m,
  "LaTeX table": /\\begin\{(tabular|longtable|array|[pb]?matrix)|^[^&\n\d]*\d[^&\n]*&[^\n]*\\\\\s*(\\\w+\s*)?$/m,
  JSON: /^\s*(\[\s*)?\{\s*"[^"]*"\s*:/,
  "HTML or XML": /^\s*<(!doctype|\?xml|html|table)\b/i,
  RTF: /^\{\\rtf/,
};

const OPENING_LENGTH = 4096;

export const binaryFile = () =>
  new TableError(
    "binary",
    "This is a binary file, not text. Save the table as CSV or xlsx. If it is UTF-16 text, choose that encoding.",
  );

export const startsWith = (bytes: Uint8Array, ...magic: number[]) => magic.every((byte, n) => bytes[n] === byte);

/** A PDF is the one common binary file that may go on for long with no zero byte. */
export const isBinary = (bytes: Uint8Array) =>
  bytes.subarray(0, OPENING_LENGTH).includes(0) || startsWith(bytes, 0x25, 0x50, 0x44, 0x46, 0x2d);

export function refuseOtherFormats(text: string): void {
  if (text.includes("\0")) throw binaryFile();
  const opening = text.slice(0, OPENING_LENGTH);
  const [format] = Object.entries(TEXT_FORMATS).find(([, pattern]) => pattern.test(opening)) ?? [];
  if (format)
    throw new TableError("format", `This format is not read: ${format}. Save the table as CSV or xlsx.`, { format });
}
