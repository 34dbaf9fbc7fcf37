// The players' faces, from Microsoft's Fluent Emoji (MIT).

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
export function writeFaces(out, faces) {
  const { icons } = readJson(inPackage("@iconify-json/fluent-emoji-flat/icons.json"));
  for (const face of faces) {
    const { body } = icons[IN_THE_SET[face] ?? face];
    writeFile(out, `art/faces/${face}.svg`, inACircle(body, CLOSE_UP[face] ?? WHOLE));
  }
}

function svg(body, box) {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32" viewBox="${box}">${body}</svg>`;
}

function inACircle(body, [x, y, radius]) {
  const circle = `<clipPath id="rim"><circle cx="${x}" cy="${y}" r="${radius}"/></clipPath>`;
  const box = [x - radius, y - radius, 2 * radius, 2 * radius].join(" ");
  return svg(`${circle}<g clip-path="url(#rim)">${body}</g>`, box);
}
