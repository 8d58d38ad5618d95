// What a label is called in another language, from the catalogue's own files.

import { readFileSync, readdirSync } from "node:fs";

export const MADE_UP = "qaa";
const PLACEHOLDER = /\\\{ \\\$\w+ \\\}/g;

const escaped = (text) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");

/** The messages of one line, by their sections and keys. */
function messages(language) {
  const folder = `${language === MADE_UP ? "target/made-up" : "data/languages"}/${language}`;
  const inFile = (file) =>
    [...readFileSync(`${folder}/${file}`, "utf8").matchAll(/^([\w-]+) = (.*)$/gm)].map(
      ([, key, text]) => [`${file} ${key}`, text],
    );
  return new Map(
    readdirSync(folder)
      .filter((file) => file.endsWith(".ftl"))
      .flatMap(inFile),
  );
}

/** A pattern for whatever the English messages that start with `label` are in a language. */
export function translated(label, language) {
  const [english, theirs] = [messages("en"), messages(language)];
  const number = label.match(/^\d+/)?.[0] ?? ".*";
  const filled = (text) => escaped(text).replace(PLACEHOLDER, number);
  const meant = (isMeant) => [...english].filter(([, text]) => isMeant(text));
  const exact = meant((text) => filled(text) === escaped(label));
  const keys = exact.length ? exact : meant((text) => text.startsWith(label));
  return `(${keys.map(([key]) => filled(theirs.get(key))).join("|") || escaped(label)})`;
}
