// Fetches Fluent files. The server joins those at the top of a language's folder into one.

/** @param {string} language @param {string} [page] a page whose words load only with it */
export async function fetchMessages(language, page) {
  const response = await fetch(`static/locales/${language}${page ? `/pages/${page}` : ""}.ftl`);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  return response.text();
}
