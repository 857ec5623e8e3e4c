import assert from "node:assert/strict";
import { test } from "node:test";
import { bestAddress, reachOf } from "../../client/model/reach.js";
import { addressIn, tunnelFor } from "../../client/model/tunnels.js";
import { seeded } from "./support.js";

const OWN = new URL("http://localhost:8000/");
const LAN = "http://192.168.1.20:8000";
const QUICK = "https://four-odd-words.trycloudflare.com";
const FUNNEL = "https://laptop.tail1234.ts.net";
const DOMAIN = "https://dice.example.org";
const CLOUDFLARED = `$ cloudflared tunnel --url http://127.0.0.1:8000
2026-03-06T19:57:55Z INF Thank you for trying Cloudflare Tunnel. See the Terms of Use (https://www.cloudflare.com/website-terms/), and https://developers.cloudflare.com/cloudflare-one/connections/connect-apps
2026-03-06T19:57:55Z INF Requesting new quick Tunnel on trycloudflare.com...
2026-03-06T19:57:58Z INF |  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |
2026-03-06T19:57:58Z INF |  ${QUICK}                                     |
2026-03-06T19:57:58Z INF Settings: map[ha-connections:1 protocol:quic url:http://127.0.0.1:8000]
2026-03-06T19:57:58Z INF See https://github.com/quic-go/quic-go/wiki/UDP-Buffer-Sizes for details.`;

const PASTED = {
  [QUICK]: [
    `${QUICK}/`,
    `  ${QUICK}\u00a0\n`,
    `\u2068${QUICK}\u2069`,
    `|  ${QUICK}      |`,
    `<${QUICK}>`,
    `Join us at ${QUICK}.`,
    `Link: ${QUICK}`,
    `${QUICK}. Enjoy`,
    `\`${QUICK}\``,
    `[${QUICK}](${QUICK})`,
    QUICK + QUICK,
    QUICK.replace(":", ""),
    QUICK.replace("//", "/"),
    "INF |  four-odd-words.trycloudflare.com  |",
    `${QUICK}/r/KMPTR#invite=abc`,
    `${QUICK}/tv/KMPTR?lang=de`,
    QUICK.toUpperCase(),
    "four-odd-words.trycloudflare.com",
    "four-odd-words.trycloudflare.com/",
    "Four-odd-words. trycloudflare. com ",
    "four-odd-words.trycloudflare.com:8000",
    "https:// four-odd-words.trycloudflare.com",
    "http://four-odd-words.trycloudflare.com",
    "ｈｔｔｐｓ：／／four-odd-words．trycloudflare．com",
    CLOUDFLARED.split("\n")[4],
    CLOUDFLARED,
    `${CLOUDFLARED.replace("four", "earlier")}\n^C\n${CLOUDFLARED}`,
  ],
  [FUNNEL]: [
    `Available on the internet:\n\n${FUNNEL}/\n|-- proxy http://127.0.0.1:8000\n\nFunnel started and running in the background.`,
    `${FUNNEL} (Funnel on)`,
    "laptop.tail1234.ts.net.",
  ],
  [`${FUNNEL}:8443`]: [`${FUNNEL}:8443/`, "laptop.tail1234.ts.net:8443"],
  [DOMAIN]: [
    ...["dice.example.org", "dice.example.org/dice", "dice.example.org:443", "Dice. example. org"],
    ...[`Link: ${DOMAIN}`, `Here. ${DOMAIN}. Enjoy`, `*${DOMAIN}*`, `‘${DOMAIN}’`, DOMAIN + DOMAIN],
  ],
  "https://ab12.ngrok-free.app": [
    "Forwarding https://ab12.ngrok-free.app -> http://localhost:8000",
  ],
  "http://nas:8000": ["nas:8000"],
  "https://xn--wrfel-kva.example": ["würfel.example"],
  [LAN]: [
    "192.168.1.20",
    "192.168.1.20:8000/",
    "192. 168. 1. 20: 8000",
    `  On phones:        ${LAN}`,
  ],
  "http://laptop.local:8000": ["laptop.local"],
  "http://[fd00::7]:8000": ["[fd00::7]"],
};

test("whatever holds one address gives the same as the clean form", () => {
  for (const [clean, forms] of Object.entries(PASTED)) {
    for (const form of [clean, ...forms]) {
      // A one-line field turns line breaks into spaces.
      assert.equal(addressIn(form.replaceAll("\n", " "), OWN), clean, form);
    }
  }
});

test("a narrow terminal may break a tunnel's address anywhere", () => {
  for (const clean of [QUICK, FUNNEL]) {
    for (let at = 0; at < clean.length; at++) {
      const line = `INF |  ${clean.slice(0, at)} ${clean.slice(at)}  |`;
      assert.equal(addressIn(line, OWN), clean, line);
    }
  }
});

const REFUSED = {
  bad_address: [
    "",
    "no idea",
    "8000",
    "KMPTR",
    "four-odd-words",
    QUICK.slice(0, -1),
    QUICK.slice(0, -9),
    "192.168.1",
    "ftp://dice.example.org",
    "javascript:alert(1)",
    "https://dice.example.org@other.example",
    "zsh: command not found: cloudflared",
    'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host',
    "To enable, visit: https://login.tailscale.com/f/funnel?node=abc",
  ],
  address_is_local: ["localhost", "127.0.0.1:8000", "[::1]", tunnelFor(OWN, false).command],
  several_addresses: ["https://one.example or https://two.example"],
};

test("anything else is refused with its cause", () => {
  for (const [code, forms] of Object.entries(REFUSED)) {
    for (const form of forms) assert.throws(() => addressIn(form, OWN), { code }, form);
  }
});

test("nonsense gives a refusal, or an address that the server takes and others can open", () => {
  const pieces = "https:// http:// a b.c .ts.net 10.0.0.1 localhost :80 : / . @ [ ] ::1 # % é | \\";
  const [parts, pick] = [[...pieces.split(" "), " "], seeded(26)];
  let taken = 0;
  for (let run = 0; run < 5000; run++) {
    const text = Array.from({ length: 1 + pick(5) }, () => parts[pick(parts.length)]).join("");
    let address;
    try {
      address = addressIn(text, OWN);
    } catch (error) {
      assert.ok(error.code in REFUSED, text);
      continue;
    }
    taken++;
    assert.match(address, /^https?:\/\/([\w-]+(\.[\w-]+)*|\[[\da-f:.]+\])(:\d+)?$/, text);
    assert.notEqual(reachOf(address), "machine", text);
  }
  assert.ok(taken > 100);
});

test("an address is said to work for anyone only if it is on the internet", () => {
  const cases = {
    machine: ["http://localhost:8000", "http://127.0.0.2", "http://[::1]:8000"],
    network: [
      ...[LAN, "http://10.1.2.3", "https://172.31.0.1", "http://100.101.1.2", "http://[fe80::1]"],
      ...["http://nas", "https://nas.local", "https://pi.fritz.box", "http://pi.attlocal.net:8000"],
    ],
    anyone: [QUICK, FUNNEL, "http://example.org", "https://10.example.org", "http://172.32.0.1:81"],
  };
  for (const [reach, addresses] of Object.entries(cases)) {
    for (const address of addresses) assert.equal(reachOf(address), reach, address);
  }
});

test("the host's address replaces a local one, and never the server's public one", () => {
  const base = (own, server, ...typed) =>
    bestAddress(new URL(own), { public_url: null, lan_url: null, ...server }, ...typed)?.base;
  assert.equal(base(OWN, {}), undefined);
  assert.equal(base(OWN, {}, null, LAN), LAN);
  assert.equal(base(OWN, { lan_url: LAN }, null, "http://10.0.0.1"), LAN);
  assert.equal(base(OWN, { lan_url: LAN }, QUICK), QUICK);
  assert.equal(base(`${LAN}/dice/`, {}, QUICK), `${QUICK}/dice`);
  assert.equal(base(LAN, { public_url: "http://laptop.local:8000" }), "http://laptop.local:8000");
  assert.equal(base(LAN, { public_url: "http://laptop.local:8000" }, QUICK), QUICK);
  assert.equal(base(LAN, { public_url: FUNNEL }, QUICK), FUNNEL);
  assert.equal(base(FUNNEL, { public_url: "http://laptop.local:8000" }, QUICK), FUNNEL);
  assert.equal(base(LAN, {}, "http://localhost"), LAN);
  assert.equal(base(LAN, {}, "http://999.999:99999"), LAN);
});

test("the command names this page's port, and a club gets a name that lasts", () => {
  const own = new URL("http://192.168.1.20:9000/dice/");
  assert.equal(tunnelFor(own, false).command, "cloudflared tunnel --url http://127.0.0.1:9000");
  assert.equal(tunnelFor(own, true).command, "tailscale funnel --bg 9000");
  assert.equal(
    tunnelFor(new URL("https://nas.local/"), true).command,
    "tailscale funnel --bg 8000",
  );
});
