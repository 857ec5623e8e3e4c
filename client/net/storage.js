// The browser's storage, and what it keeps about each room, such as the token.

/**
 * @typedef {{token: string, at: number, tv?: boolean, shared?: boolean, notice?: number,
 *   played?: number, removed?: boolean, unlisted?: boolean, recorded?: number,
 *   own?: {id: number, name: string}[], names?: string[], club?: string, invite?: string,
 *   key?: string, alone?: boolean, unseated?: boolean, rival?: string, hinted?: boolean,
 *   settled?: boolean, tournament?: boolean, inTournament?: boolean, arrived?: boolean}} SavedRoom
 *   `club` is the club's name, `invite` is the key in its link, and `key` that in its organiser's.
 *   `alone` says that its latest game there was against bots only.
 *   `unseated` says that it was last offered the lobby's name box.
 *   `rival` names the rung that the room was made for, and `settled` says that its game is decided.
 *   `inTournament` marks a tournament's table, and `arrived` that its player has walked to it.
 */

const PREFIX = "liars-dice:";
/** Holds what the browser refuses to store. @type {Map<string, unknown>} */
const unsaved = new Map(globalThis.history?.state?.visits);

/** The tab's history entry outlives a reload, so it keeps the seats that storage will not. */
function keepInHistory() {
  const visits = [...unsaved].filter(([key]) => key.startsWith("room:"));
  history.replaceState({ ...history.state, visits }, "");
}

export function canSave() {
  write("probe", true);
  const saved = !unsaved.has("probe");
  write("probe", null);
  return saved;
}

/** @param {string} key */
export function read(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function write(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
    if (key.startsWith("room:")) keepInHistory();
  }
}

/** The language that a link names with `?lang=`, which lasts as long as the tab. */
export function linkedLanguage() {
  const linked = new URLSearchParams(location.search).get("lang");
  try {
    if (linked) sessionStorage.setItem(`${PREFIX}lang`, linked);
    return sessionStorage.getItem(`${PREFIX}lang`);
  } catch {
    return linked;
  }
}

/** @param {string} code @returns {SavedRoom | null} */
export const savedRoom = (code) => read(`room:${code}`);

/** @param {string} code @param {Partial<SavedRoom>} changes */
export function saveRoom(code, changes) {
  write(`room:${code}`, { ...savedRoom(code), ...changes, at: Date.now(), unlisted: false });
}

/** The seats that this device last played in a room. @param {string} code */
export function ownPlayers(code) {
  const own = savedRoom(code)?.own;
  return Array.isArray(own) ? own.filter(Boolean) : [];
}

/** Notes whether the server counts this device as one of the room's, and any club's name.
 * @param {string} code @param {boolean} listed @param {string} [club] */
export function markListed(code, listed, club) {
  const saved = savedRoom(code);
  if (saved) write(`room:${code}`, { ...saved, unlisted: !listed, club: club ?? saved.club });
}

/** @param {string} code */
export const forgetRoom = (code) => write(`room:${code}`, null);

/** A missing club may come back from a backup, so it is only hidden. @param {string} code */
export const markMissing = (code) =>
  savedRoom(code)?.club ? markListed(code, false) : forgetRoom(code);

function savedKeys() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** The codes of the rooms that this browser can go back to, newest first. A removal from a club
 * lasts only for the night. */
export const visitedRooms = () =>
  [...new Set([...savedKeys(), ...unsaved.keys()])]
    .filter((key) => key.startsWith("room:"))
    .map((key) => key.slice("room:".length))
    .filter((code) => savedRoom(code) && (savedRoom(code)?.club || !savedRoom(code)?.removed))
    .sort((a, b) => (savedRoom(b)?.at ?? 0) - (savedRoom(a)?.at ?? 0));
