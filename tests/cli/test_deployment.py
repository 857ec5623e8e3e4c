"""There may be no Docker engine, so the files are parsed and their steps replayed."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import yaml

from liars_dice.bots.levels import LEVELS
from liars_dice.settings import Settings
from liars_dice.web.assets import Assets
from tests.support.processes import ROOT, GameServer, RedisServer, free_port

COMPOSE = yaml.safe_load((ROOT / "docker-compose.yml").read_text())
GAME, REDIS = COMPOSE["services"]["game"], COMPOSE["services"]["redis"]
DOCKERFILE = re.findall(r"^([A-Z]+) (.+)$", (ROOT / "Dockerfile").read_text(), re.MULTILINE)


def steps(kind):
    return [rest for word, rest in DOCKERFILE if word == kind]


def with_defaults(text):
    return re.sub(r"\$\{\w+:-([^}]*)\}", r"\1", text)


def test_compose_keeps_redis_private_and_durable_and_needs_no_setting():
    assert "ports" not in REDIS
    assert " ".join(REDIS["command"]).endswith("--appendonly yes --appendfsync always")
    assert REDIS["volumes"] == [f"{name}:/data" for name in COMPOSE["volumes"]]
    assert GAME["depends_on"]["redis"]["condition"] == "service_healthy"
    assert "ping" in REDIS["healthcheck"]["test"][-1]
    assert urlsplit(GAME["environment"]["LIARS_DICE_REDIS_URL"]).hostname == "redis"
    assert (ROOT / GAME["build"] / "Dockerfile").exists()
    assert with_defaults(GAME["ports"][0]) == f"8000:{steps('EXPOSE')[0]}"
    assert "$" not in with_defaults(json.dumps(COMPOSE))
    assert int(steps("USER")[-1]) > 0


def test_backups_go_where_the_images_user_may_write_and_outlast_the_volumes():
    data = dict(pair.split("=") for pair in steps("ENV")[0].split())["LIARS_DICE_DATA_DIR"]
    backups = Settings(Path(data)).backup_folder.as_posix()
    assert (steps("VOLUME"), steps("WORKDIR")[-1]) == ([data], data)
    assert GAME["working_dir"] == backups
    # Docker may drop what is done to a volume's folder after VOLUME.
    made = next(i for i, (_, rest) in enumerate(DOCKERFILE) if f"-o dice {data} {backups}" in rest)
    assert made < DOCKERFILE.index(("VOLUME", data))
    assert GAME["volumes"] == [f"./backups:{backups}:z"]
    assert "/backups/" in (ROOT / ".gitignore").read_text().split()
    assert (ROOT / ".dockerignore").read_text().split()[0] == "*"


def test_compose_gives_the_backup_folder_to_the_games_user_and_starts_even_if_it_cannot(tmp_path):
    service = COMPOSE["services"]["backup-folder"]
    assert GAME["depends_on"]["backup-folder"]["condition"] == "service_completed_successfully"
    assert (service["user"], service["volumes"]) == ("root", ["./backups:/backups:z"])
    command = [part.replace("/backups", "backups") for part in service["entrypoint"]]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)

    (tmp_path / "backups").mkdir()
    (tmp_path / "chown").write_text('#!/bin/sh\necho "$@"')
    (tmp_path / "chown").chmod(0o755)
    env = {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    asked = subprocess.check_output(command, cwd=tmp_path, env=env, text=True)
    assert asked.split() == [steps("USER")[-1], "backups"]


def test_every_package_of_the_server_is_installed():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    folders = (path.parent.relative_to(ROOT) for path in (ROOT / "server").rglob("*.py"))
    found = {".".join(("liars_dice", *folder.parts[1:])) for folder in folders}
    assert set(listed) == found | {"liars_dice.client"}


def replay_install(folder):
    source, venv = folder / "app", folder / "venv"
    source.mkdir()
    kept = (ROOT / ".dockerignore").read_text().split()
    for *names, target in map(str.split, steps("COPY")):
        for name in names:
            assert f"!{name}" in kept
            if (ROOT / name).is_dir():
                bytecode = shutil.ignore_patterns("__pycache__")
                shutil.copytree(ROOT / name, source / target, ignore=bytecode)
            else:
                shutil.copy(ROOT / name, source / target)
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    env = {**os.environ, "PATH": f"{venv / 'bin'}{os.pathsep}{os.environ['PATH']}"}
    [install] = [step for step in steps("RUN") if step.startswith("pip ")]
    # The server compiles the few modules that it imports, which is quicker than compiling all.
    subprocess.run(install, shell=True, check=True, cwd=source, env=env | {"PIP_COMPILE": "0"})
    shutil.rmtree(source)
    return env


def run_health_check(env):
    command = json.loads(steps("HEALTHCHECK")[0].partition(" CMD ")[2])
    return subprocess.run(command, env=env, capture_output=True).returncode


# It installs every dependency afresh.
@pytest.mark.timeout(600)
@pytest.mark.thorough
async def test_the_images_install_and_command_serve_the_whole_game(tmp_path, party):
    env = replay_install(tmp_path)
    with RedisServer(*REDIS["command"][1:]) as redis:
        server = GameServer()
        server.command = lambda: json.loads(steps("CMD")[0])
        server.env = env | dict(pair.split("=") for pair in steps("ENV")[0].split())
        server.env |= {name: with_defaults(value) for name, value in GAME["environment"].items()}
        server.env |= {
            "LIARS_DICE_REDIS_URL": redis.url,
            "LIARS_DICE_HOST": "127.0.0.1",
            "LIARS_DICE_PORT": str(server.port),
            "LIARS_DICE_PACE": "0",
            "LIARS_DICE_DATA_DIR": str(server.data_dir),
        }
        with server:
            unused_proxy = {"http_proxy": f"http://127.0.0.1:{free_port()}", "no_proxy": ""}
            assert run_health_check(server.env | unused_proxy) == 0
            assets = Assets("")
            for path in (ROOT / "client").rglob("*.*"):
                if path.suffix not in (".py", ".pyc", ".html", ".ts"):
                    name = path.relative_to(ROOT / "client")
                    served = await party.http.get(f"{server.url}/static/{assets.build}/{name}")
                    assert served.content == assets.static[name.as_posix()].body, name
            ann = await party.join(server.url, *await party.room(server.url, dice=2))
            await ann.do("sit", name="Ann")
            for level in LEVELS:
                await ann.do("add_bot", level=level)
            await ann.do("start")
            assert (await ann.play())["game"]["winners"]
            redis.kill()
            assert run_health_check(server.env) == 1


def test_the_manual_shows_the_nginx_configuration_that_is_tested():
    assert (ROOT / "deploy/nginx.conf").read_text() in (ROOT / "docs/self-hosting.md").read_text()
