// The players' faces and hats, from Microsoft's Fluent Emoji (MIT).

import { inPackage, readJson, writeFile } from "./files.js";

// Where the set's name for an animal is not the game's.
const IN_THE_SET = {
  cat: "cat-face",
  dog: "dog-face",
  rabbit: "rabbit-face",
  sheep: "ewe",
  squirrel: "chipmunk",
};
const HATS = {
  president: "crown",
  vice_president: "top-hat",
  vice_scum: "billed-cap",
  scum: "billed-cap",
};
// The last player's cap has faded, and has a patch sewn on.
const FADED = {
  "#3c378c": "#4a443c",
  "#526ce3": "#7d7468",
  "#6683ff": "#7d7468",
  "#6a8cff": "#978d7e",
  "#8bafff": "#b5ab9b",
};
const PATCH =
  '<path d="m14 10 6-1 1 6-6 1z" fill="#c9704f" stroke="#4a443c" stroke-width=".7" stroke-dasharray="1"/>';

export function writeFaces(out, faces) {
  const set = readJson(inPackage("@iconify-json/fluent-emoji-flat/icons.json"));
  const { icons, width, height } = set;
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const svg = (body) => `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${body}</svg>`;

  for (const face of faces) {
    writeFile(out, `art/faces/${face}.svg`, svg(icons[IN_THE_SET[face] ?? face].body));
  }
  for (const [title, hat] of Object.entries(HATS)) {
    const { body } = icons[hat];
    writeFile(out, `art/hats/${title}.svg`, svg(title === "scum" ? wornOut(body) : body));
  }
}

function wornOut(cap) {
  return cap.replace(/#\w{6}/g, (ink) => FADED[ink]) + PATCH;
}
