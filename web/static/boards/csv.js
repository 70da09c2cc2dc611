// Rows as a spreadsheet's file, as `csv_bytes` in formats/tables.py writes them. Pure.

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe leads it.
 * @param {string} cell */
function safe(cell) {
  const text = /^'*([=+@\t\r]|-(?!\d+$))/.test(cell) ? `'${cell}` : cell;
  return /[",;|\t\n\r]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** @param {string[][]} rows */
export function csvOf(rows) {
  // Without the byte order mark, Excel takes UTF-8 for the local code page.
  return `\ufeff${rows.map((row) => `${row.map(safe).join(",")}\r\n`).join("")}`;
}
