// Fetches Fluent files. The server joins those at the top of a language's folder into one, and
// fills any gaps in from English.

/** @param {string} language @param {string} page a page whose words load only with it, or none */
export async function fetchMessages(language, page) {
  const name = page ? `${language}/pages/${page}` : language;
  const response = await fetch(new URL(`../locales/${name}.ftl`, import.meta.url));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  return response.text();
}
