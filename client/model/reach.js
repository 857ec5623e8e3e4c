// Which of the server's addresses an invitation holds, and who can open it.

/** @typedef {"machine" | "network" | "anyone"} Reach */

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const NUMERIC = /^[\d.]+$|^\[/;
const PRIVATE =
  /^(10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.|^\[f[cde]/;
const HOME_NAME = /^[^.]+$|\.(local|localdomain|lan|home|home\.arpa|internal|fritz\.box)$/;

/** Told from the address alone. Routers make up names under any domain, so a name with plain HTTP
 * and a port is taken for one of those.
 * @param {string} address @returns {Reach} */
export function reachOf(address) {
  const { hostname, port, protocol } = new URL(address);
  if (LOOPBACK.test(hostname)) return "machine";
  if (NUMERIC.test(hostname)) return PRIVATE.test(hostname) ? "network" : "anyone";
  return HOME_NAME.test(hostname) || (protocol === "http:" && port) ? "network" : "anyone";
}

/**
 * The start of an invitation, and whether a person typed it. An address of the server's own that
 * anyone can open comes first, so that no room on a public server can point elsewhere.
 * @param {URL} own this page's base
 * @param {{public_url: string | null, lan_url: string | null}} server
 * @param {string | null} [given] the host's, which is stored with the room
 * @param {string | null} [remembered] typed in this browser, when there was no other
 * @returns {{base: string, reach: Reach, typed: boolean} | null}
 */
export function bestAddress(own, server, given, remembered) {
  const path = own.pathname.replace(/\/$/, "");
  const known = [server.public_url, own.origin + path, server.lan_url].filter(usable);
  const base =
    known.find((each) => reachOf(each) === "anyone") ??
    [given && given + path, ...known, remembered].find(usable);
  return base ? { base, reach: reachOf(base), typed: !known.includes(base) } : null;
}

/** @param {string | null | undefined} address @returns {address is string} */
function usable(address) {
  try {
    return reachOf(address ?? "") !== "machine";
  } catch {
    return false;
  }
}
