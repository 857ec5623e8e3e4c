// Fetches Fluent files. The server joins those at the top of a language's folder into one, and
// fills any gaps in from English.

/** @param {string} language @param {string} page a page whose words load only with it, or none */
export async function fetchMessages(language, page) {
  const response = await fetch(`static/locales/${language}${page ? `/pages/${page}` : ""}.ftl`);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  return response.text();
}
