// Players' names as they are typed. Pure.

/** What is the same in a name, whatever its case and spacing. @param {string} name */
export const keyOf = (name) => name.normalize("NFKC").toLowerCase().replace(/\s/g, "");

/** @param {string} text Names with commas, perhaps with a list's bullets. @param {{name: string}[]} players */
export function newNames(text, players) {
  const taken = new Set(players.map(({ name }) => keyOf(name)));
  const [fresh, known] = /** @type {string[][]} */ ([[], []]);
  for (const part of text.split(/[,;\n]/)) {
    const name = part
      .trim()
      .replace(/^(\d+[.)]|[-*•])\s+/, "")
      .replace(/\s+/g, " ");
    if (name) (taken.has(keyOf(name)) ? known : fresh).push(name);
    taken.add(keyOf(name));
  }
  return { fresh, known };
}
