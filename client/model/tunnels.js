// The command that opens a tunnel to this server, and the address in whatever the host pastes.

import { Refusal } from "../net/refusal.js";
import { reachOf } from "./reach.js";

const LINK = /^https?:\/\//i;
const AROUND = /[\s|│"'`*<>,;()‘’“”«»。，]+|(?=https?:\/\/)/i;
/** These names have a fixed shape, so one is found even when a line break or a word runs into it. */
const WHOLE_TUNNEL =
  /[:/]\/([a-z\d-]+\.trycloudflare\.com|[a-z\d-]+\.[a-z\d-]+\.ts\.net(:(8443|10000))?)/gi;
const TUNNEL = /\.(trycloudflare\.com|ts\.net|ngrok(-free)?\.(app|dev|io))$/;
/** The tunnels also print links to their terms, their manuals and their own servers. */
const MAKER =
  /(^|\.)(cloudflare|tailscale|ngrok|github)\.com$|^(api\.)?trycloudflare\.com$|\.argotunnel\.com$/;
const CUT_SHORT = /\.trycl[a-z]*(\.co?)?$/;
const HOST = /^([\w-]+(\.[\w-]+)*|\[[\da-f:]+\])$/;
const USUAL_PORT = "8000";

/** A club needs a name that lasts. Anybody else is spared making an account.
 * @param {URL} own this page's base @param {boolean} lasting */
export function tunnelFor(own, lasting) {
  // The server itself speaks no HTTPS, so such a page's port is a proxy's.
  const port = own.protocol === "https:" ? USUAL_PORT : own.port || "80";
  return lasting
    ? {
        tool: "Tailscale",
        download: "https://tailscale.com/download",
        command: `tailscale funnel --bg ${port}`,
      }
    : {
        tool: "cloudflared",
        download: "https://github.com/cloudflare/cloudflared/releases",
        command: `cloudflared tunnel --url http://127.0.0.1:${port}`,
      };
}

/** The scheme, host and port. A path is dropped, as the server works under its own sub-path only.
 * @param {string} pasted @param {URL} own this page's base */
export function addressIn(pasted, own) {
  const found = linksIn(pasted).flatMap((link) => parse(link, own) ?? []);
  const candidates = found.filter(
    (url) => !MAKER.test(url.hostname) && reachOf(url.href) !== "machine",
  );
  const tunnels = candidates.filter((url) => TUNNEL.test(url.hostname));
  // A terminal may still show an earlier run's tunnel above this one's.
  const chosen = tunnels.at(-1) ?? candidates[0];
  if (!chosen) {
    const local = found.some((url) => reachOf(url.href) === "machine");
    throw local ? new Refusal("address_is_local") : new Refusal("bad_address");
  }
  if (!tunnels.length && candidates.some(({ origin }) => origin !== chosen.origin)) {
    throw new Refusal("several_addresses");
  }
  return chosen.origin;
}

/** Whatever may be an address. Among other words, only a link or a tunnel's name is taken for one.
 * @param {string} pasted */
function linksIn(pasted) {
  let text = pasted.normalize("NFKC").replace(/\p{Cf}/gu, "");
  const whole = [...text.replace(/\s/g, "").matchAll(WHOLE_TUNNEL)];
  if (whole.length) return whole.map(([, name]) => name);
  // A phone's keyboard puts a space after each full stop and colon.
  if (!/\w\.\w/.test(text)) text = text.replace(/\s*\.\s*/g, ".");
  const words = text
    .replace(/(:\/\/|:(?=\s+\d))\s+/g, "$1")
    .split(AROUND)
    .filter(Boolean);
  return words.length === 1 ? words : words.filter((word) => LINK.test(word) || TUNNEL.test(word));
}

/** @param {string} link @param {URL} own */
function parse(link, own) {
  const bare = !link.includes("://");
  const tidy = link.replace(/[.,;!?]+$/, "");
  let url;
  try {
    url = new URL(bare ? `http://${tidy}` : tidy);
  } catch {
    return null;
  }
  url.hostname = url.hostname.replace(/\.$/, "");
  if (!/^https?:$/.test(url.protocol) || url.username || !HOST.test(url.hostname)) return null;
  // A browser reads "8000" or "192.168.1" as some other address in full.
  const numeric = /^[\d.]+$/.test(url.hostname);
  if (numeric && !tidy.includes(url.hostname)) return null;
  const hasPort = /^[^/]*:\d+(\/|$)/.test(tidy);
  // A lone word is far likelier to be a slip, such as the room's code, than a computer's name.
  const word = bare && !hasPort && /^(?!localhost$)[\w-]+$/.test(url.hostname);
  if (word || CUT_SHORT.test(url.hostname)) return null;
  if (TUNNEL.test(url.hostname)) {
    // Funnel has two other ports. Any else is the server's own, added out of habit.
    const port = ["8443", "10000"].includes(url.port) ? url.port : "";
    return Object.assign(url, { protocol: "https:", port });
  }
  if (!bare) return url;
  // A bare name on the internet has HTTPS. Any other is this same server by another name.
  const name = !numeric && !url.hostname.startsWith("[");
  if (url.port === "443" || (name && !hasPort && reachOf(url.href) === "anyone")) {
    return Object.assign(url, { protocol: "https:" });
  }
  return hasPort ? url : Object.assign(url, { protocol: own.protocol, port: own.port });
}
