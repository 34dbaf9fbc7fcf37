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
// The circle that is shown of a 32 × 32 picture: x, y and radius.
const WHOLE = [16, 16, 20];
// The set draws these with bodies, which at a phone's size would leave no face to see.
const CLOSE_UP = {
  badger: [9.5, 20, 10.5],
  beaver: [11.5, 11.5, 12.5],
  deer: [8, 10, 11],
  eagle: [13, 15.5, 14],
  hedgehog: [13.5, 19, 14.5],
  otter: [8, 16.5, 10],
  owl: [16, 14.5, 17.5],
  seal: [8, 16.5, 11],
  sheep: [9, 10.5, 11],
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
  const { icons } = readJson(inPackage("@iconify-json/fluent-emoji-flat/icons.json"));
  for (const face of faces) {
    const { body } = icons[IN_THE_SET[face] ?? face];
    writeFile(out, `art/faces/${face}.svg`, inACircle(body, CLOSE_UP[face] ?? WHOLE));
  }
  for (const [title, hat] of Object.entries(HATS)) {
    const { body } = icons[hat];
    writeFile(out, `art/hats/${title}.svg`, svg(title === "scum" ? wornOut(body) : body));
  }
}

function svg(body, box = "0 0 32 32") {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32" viewBox="${box}">${body}</svg>`;
}

function inACircle(body, [x, y, radius]) {
  const circle = `<clipPath id="rim"><circle cx="${x}" cy="${y}" r="${radius}"/></clipPath>`;
  const box = [x - radius, y - radius, 2 * radius, 2 * radius].join(" ");
  return svg(`${circle}<g clip-path="url(#rim)">${body}</g>`, box);
}

function wornOut(cap) {
  return cap.replace(/#\w{6}/g, (ink) => FADED[ink]) + PATCH;
}
