// When two names are the same one.

/** At least as forgiving as the server, which has the last word. Upper case comes last because it
 * also folds ß and the final sigma. @param {string} name */
export const nameKey = (name) =>
  name
    .normalize("NFKD")
    .replace(/[\s\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/gu, "")
    .toLowerCase()
    .toUpperCase();
