"""A real Caddy on loopback, which signs its own certificates and asks nobody for any."""

import socket
import ssl
from contextlib import suppress

from .processes import ROOT, Process, free_port, need

NAME = "dice.test"
# Neither tunnel can be run here, so Caddy sends what their docs and source say that they send.
# A test gives the visitor's address in `Visitor`.
_TUNNELS = {
    "funnel": (
        "X-Forwarded-For {header.Visitor}",
        "Tailscale-Funnel-Request ?1",
    ),
    "cloudflared": (
        'X-Forwarded-For "{header.X-Forwarded-For}, {header.Visitor}"',
        "Cf-Connecting-Ip {header.Visitor}",
        "Cdn-Loop cloudflare",
        "-X-Forwarded-Host",
    ),
}


class Caddy(Process):
    """Serves `deploy/Caddyfile` as dice.test, and plays each tunnel as funnel.test and so on."""

    def __init__(self, upstream: int) -> None:
        self.program = need("caddy")
        super().__init__()
        options = (
            "admin off",
            "default_bind 127.0.0.1",
            f"https_port {self.port}",
            f"http_port {free_port()}",
            "auto_https disable_redirects",
            "local_certs",
            "skip_install_trust",
            "ocsp_stapling off",
        )
        config = (ROOT / "deploy/Caddyfile").read_text()
        target = f"127.0.0.1:{upstream}"
        for shown, used in {"admin off": "\n".join(options), "game:8000": target}.items():
            assert shown in config
            config = config.replace(shown, used)
        for name, headers in _TUNNELS.items():
            sent = "".join(f"header_up {header}\n" for header in headers)
            config += f"{name}.test {{\nreverse_proxy {target} {{\n{sent}}}\n}}\n"
        (self.scratch / "Caddyfile").write_text(config)
        folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.scratch))
        self.env = {"DOMAIN": NAME, **folders}

    def command(self) -> list[str]:
        return [self.program, "run", "--config", str(self.scratch / "Caddyfile")]

    def url(self, name: str = "dice") -> str:
        return f"https://{name}.test:{self.port}"

    def trust(self) -> ssl.SSLContext:
        """Believes this Caddy's own authority, and no other."""
        root = self.scratch / "caddy/pki/authorities/local/root.crt"
        return ssl.create_default_context(cafile=root)

    def answers(self) -> bool:
        """It listens before it has its certificates."""
        with suppress(OSError):
            for name in ("dice", *_TUNNELS):
                with socket.create_connection(("127.0.0.1", self.port), 5) as plain:
                    self.trust().wrap_socket(plain, server_hostname=f"{name}.test").close()
            return True
        return False
