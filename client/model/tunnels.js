// The command that opens a tunnel to this server, and the address in whatever the host pastes.

import { Refusal } from "../net/refusal.js";
import { reachOf } from "./reach.js";

const LINK = /https?:\/\/[^\s|│"'<>,;()“”«»。，]+/gi;
const TUNNEL = /\.(trycloudflare\.com|ts\.net|ngrok(-free)?\.(app|dev|io))$/;
/** The tunnels also print links to their terms, their manuals and their own servers. */
const MAKER =
  /(^|\.)(cloudflare|tailscale|ngrok|github)\.com$|^(api\.)?trycloudflare\.com$|\.argotunnel\.com$/;
const HOST = /^([\w-]+(\.[\w-]+)*|\[[\da-f:]+\])$/;

/** A club needs a name that lasts. Anybody else is spared making an account.
 * @param {URL} own this page's base @param {boolean} lasting */
export function tunnelFor(own, lasting) {
  const port = own.port || (own.protocol === "https:" ? "443" : "80");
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
  const text = pasted.normalize("NFKC").replace(/\p{Cf}/gu, "");
  // A phone's keyboard puts a space after each full stop.
  const closedUp = text
    .replace(/\s*([.:/])\s*/g, "$1")
    .replace(/^[\s|│"'<(“«]+|[\s|│"'>)”»]+$/g, "");
  const links = /\s/.test(closedUp) ? text.match(LINK) : [closedUp];
  const found = (links ?? []).flatMap((link) => parse(link, own) ?? []);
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
