/** Searches the rulebook as it is drawn, so that the numbers, names and examples of the set are found too. */

const HIGHLIGHT = "found";

/** Returns the text in lower case and without accents. Its length stays the same. */
const folded = (text: string) =>
  text
    .replace(/\p{L}/gu, (letter) => letter.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase())
    .replace(/ł/g, "l");

export const wordsIn = (query: string) => folded(query).match(/[\p{L}\p{N}]+/gu) ?? [];

export function hasAll(text: string, words: string[]): boolean {
  const searched = folded(text);
  return words.every((word) => searched.includes(word));
}

function highlight(root: HTMLElement, words: string[]): void {
  const found = new Highlight();
  const nodes = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (words.length && nodes.nextNode()) {
    const node = nodes.currentNode;
    for (const { index, 0: word } of folded(node.textContent ?? "").matchAll(
      new RegExp(words.join("|"), "g"),
    ))
      found.add(
        new StaticRange({
          startContainer: node,
          startOffset: index,
          endContainer: node,
          endOffset: index + word.length,
        }),
      );
  }
  CSS.highlights.set(HIGHLIGHT, found);
}

/** Hides the sections and entries that lack a word of the query, and returns how many sections are left. */
export function search(root: HTMLElement, query: string): number {
  const words = wordsIn(query);
  const sections = [...root.querySelectorAll<HTMLElement>(".rule")];
  for (const section of sections) {
    const chapter = section.parentElement?.querySelector("h2")?.textContent;
    const headings = `${chapter} ${section.querySelector("h3")?.textContent}`;
    const isFound = (part: HTMLElement) => hasAll(`${headings} ${part.textContent}`, words);
    const entries = [...section.querySelectorAll<HTMLElement>(".entry")];
    const hasFoundEntry = entries.some(isFound);
    for (const entry of entries) entry.hidden = hasFoundEntry && !isFound(entry);
    section.hidden = !isFound(section);
  }
  if (CSS.highlights) highlight(root, words);
  return sections.filter(({ hidden }) => !hidden).length;
}
