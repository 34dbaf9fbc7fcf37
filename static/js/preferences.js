// What the page can know of the person's wishes before Python starts.
// ES5 apart from the exports: the watchdog runs this in browsers that are too old for the rest.

/** Other projects, and other copies of this one, may share our origin and so our storage. */
export var prefix = "president:" + location.pathname.replace(/[^/]*$/, "") + ":";

/** Give the text of a stored document, or null. */
export function stored(name) {
  try {
    return localStorage.getItem(prefix + "v3:" + name);
  } catch (forbidden) {
    return null;
  }
}

export function storedSettings() {
  try {
    return JSON.parse(stored("settings")) || {};
  } catch (damaged) {
    return {};
  }
}

/** The first that `words` has of the link's language, the stored, the club's and the browser's. */
export function preferredLanguage(words) {
  var link = /(?:[?&;]|%26)lang(?:=|%3D)([a-z-]*)/i.exec(location.search);
  var clubs = document.documentElement.getAttribute("data-first-language");
  var wishes = [link && link[1], storedSettings().lang, clubs].concat(
    navigator.languages || navigator.language
  );
  for (var i = 0; i < wishes.length; i++) {
    var code = String(wishes[i]).toLowerCase().split("-")[0].replace(/^n[no]$/, "nb");
    if (Object.keys(words).indexOf(code) >= 0) return code;
  }
  return "en";
}
