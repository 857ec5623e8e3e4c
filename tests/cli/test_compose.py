"""The compose files, as Compose itself reads them. That needs no Docker engine."""

import json
import subprocess
from pathlib import Path

from liars_dice.cli.serve import read_proxies, read_public_url
from tests.support.processes import ROOT, need

HTTPS = ["-f", "docker-compose.yml", "-f", "deploy/https.yml"]


def config(folder, *files, **variables):
    (folder / "empty.env").touch()
    flags = ["--env-file", str(folder / "empty.env"), *files, "config", "--format", "json"]
    return subprocess.run(
        [need("docker-compose"), *flags],
        cwd=ROOT,
        env={"HOME": str(folder), **variables},
        capture_output=True,
        text=True,
    )


def test_plain_compose_publishes_the_game_and_has_no_proxy(tmp_path):
    services = json.loads(config(tmp_path).stdout)["services"]
    assert set(services) == {"game", "redis", "backup-folder"}
    assert [port["published"] for port in services["game"]["ports"]] == ["8000"]


def test_with_a_domain_only_caddy_is_published_and_its_certificates_last(tmp_path):
    whole = json.loads(config(tmp_path, *HTTPS, DOMAIN="dice.example.org").stdout)
    services = whole["services"]
    assert [name for name, service in services.items() if service.get("ports")] == ["caddy"]
    caddy, told = services["caddy"], services["game"]["environment"]
    assert {port["published"] for port in caddy["ports"]} == {"80", "443"}
    assert caddy["environment"] == {"DOMAIN": "dice.example.org"}
    mounted = {volume["target"]: volume["source"] for volume in caddy["volumes"]}
    assert mounted["/data"] in whole["volumes"]
    assert Path(mounted["/etc/caddy/Caddyfile"]).samefile(ROOT / "deploy/Caddyfile")
    assert read_public_url(told["LIARS_DICE_PUBLIC_URL"], "") == "https://dice.example.org"
    assert "172.16.0.0/12" in read_proxies(told["LIARS_DICE_TRUSTED_PROXIES"])
    assert told["LIARS_DICE_REDIS_URL"] == "redis://redis:6379/0"
    command = f"DOMAIN=dice.example.org docker compose {' '.join(HTTPS)} up -d"
    assert command in (ROOT / "docs/self-hosting.md").read_text()


def test_without_a_domain_compose_asks_for_one(tmp_path):
    refused = config(tmp_path, *HTTPS)
    assert refused.returncode
    assert "DOMAIN" in refused.stderr
