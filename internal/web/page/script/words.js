// The page's own strings, which are the engine's that start with "page.".

/** The tag of the language of the page's strings. */
let language = "en";

/** @param {string} key */
function words(key) {
  return description.words[language][key] ?? key;
}

/**
 * Changes to the first of some languages that the page has.
 * @param {readonly string[]} tags
 */
function speak(tags) {
  const primary = tags.map((tag) => tag.toLowerCase().split("-")[0]);
  language = primary.find((tag) => Object.hasOwn(description.words, tag)) ?? "en";
  document.documentElement.lang = language;
  for (const named of document.querySelectorAll("[data-name]")) {
    const name = words(named.getAttribute("data-name") ?? "");
    named.setAttribute("title", name);
    named.setAttribute("aria-label", name);
  }
}

offer("languages", () => navigator.languages.join(" "));
