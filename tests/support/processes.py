"""Real servers in their own processes, on loopback."""

import os
import random
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import suppress
from pathlib import Path
from typing import Self

import psutil
import pytest

ROOT = Path(__file__).parents[2]
# The headless shell comes first, as it builds no browser window around each page.
_NAMES = {
    "chromium": [
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
        "google-chrome-stable",
    ]
}
_VALKEY = ROOT / ".tools/valkey/bin"
_handed_out: set[int] = set()


def need(program: str) -> str:
    """The program's path. Without it the test is skipped, which conftest fails in CI."""
    own = ROOT / ".tools" / program / "bin"
    path = os.pathsep.join([str(own), os.environ.get("PATH", ""), "/usr/sbin", str(_VALKEY)])
    for name in _NAMES.get(program, [program]):
        if found := shutil.which(name, path=path):
            return found
    pytest.skip(f"install {program} to run this test")


def free_port() -> int:
    """Below the ephemeral range, so that no client takes it while its server is restarting."""
    lane = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw")) % 8
    while True:
        port = 12_000 + 8 * random.SystemRandom().randrange(2400) + lane
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            if port not in _handed_out:
                _handed_out.add(port)
                return port


class Process:
    """Can be stopped and started again, with the same port and folder."""

    process: subprocess.Popen[bytes] | None = None

    def __init__(self, data_dir: Path | None = None) -> None:
        self.port = free_port()
        self.scratch = Path(tempfile.mkdtemp(prefix="liars-dice-"))
        self.data_dir = data_dir or self.scratch
        self.env = {k: v for k, v in os.environ.items() if not k.startswith("LIARS_DICE_")}
        # Otherwise each of the many servers would compile the game anew.
        self.env.pop("PYTHONDONTWRITEBYTECODE", None)

    def command(self) -> list[str]:
        raise NotImplementedError

    def answers(self) -> bool:
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port), 1):
            return True
        return False

    @property
    def pid(self) -> int:
        assert self.process is not None
        return self.process.pid

    @property
    def output(self) -> str:
        return (self.scratch / "output.log").read_text()

    def launch(self) -> None:
        with (self.scratch / "output.log").open("ab") as log:
            self.process = subprocess.Popen(
                self.command(), stdout=log, stderr=log, env=self.env, cwd=self.scratch
            )

    def start(self) -> Self:
        self.launch()
        assert self.process is not None
        deadline = time.monotonic() + 60
        while not self.answers():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"{self.command()[0]} did not start:\n{self.output}")
            time.sleep(0.01)
        return self

    def stop(self) -> None:
        if self.process is not None and self.process.poll() is None:
            self.process.send_signal(signal.SIGTERM)
            try:
                self.process.wait(20)
            finally:
                self.kill()

    def kill(self) -> None:
        if self.process is not None and self.process.poll() is None:
            children = psutil.Process(self.pid).children(recursive=True)
            self.process.kill()
            for child in children:
                with suppress(psutil.NoSuchProcess):
                    child.kill()
            self.process.wait()
            while Process.answers(self):
                time.sleep(0.01)

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        if "COVERAGE_PROCESS_CONFIG" in self.env:
            self.stop()  # A killed process would save no coverage.
        self.kill()
        shutil.rmtree(self.scratch, ignore_errors=True)


class GameServer(Process):
    def __init__(self, *flags: str, data_dir: Path | None = None) -> None:
        super().__init__(data_dir)
        self.flags = flags
        self.url = f"http://127.0.0.1:{self.port}"
        self.program = [sys.executable, "-m", "liars_dice"]

    def command(self) -> list[str]:
        place = ["--host", "127.0.0.1", "--port", str(self.port), "--data-dir", str(self.data_dir)]
        return [*self.program, *place, *self.flags]

    def answers(self) -> bool:
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            with direct.open(f"{self.url}/healthz", timeout=5):
                return True
        except urllib.error.HTTPError as refused:
            refused.close()
        except OSError:
            pass
        return False

    def workers(self) -> list[psutil.Process]:
        found = []
        for child in psutil.Process(self.pid).children():
            with suppress(psutil.Error):
                if "spawn_main" in " ".join(child.cmdline()):
                    found.append(child)
        return found


_WITH_A_CLOCK_TO_SET = """
import os, time
true_ns = time.time_ns
time.time_ns = lambda: true_ns() + int(os.readlink("clock")) * 10**9
from liars_dice.cli import main
main()
"""


class ServerWithAClock(GameServer):
    """Its clock is `lead_s` seconds ahead of the machine's."""

    def __init__(self, *flags: str, lead_s: int = 0, data_dir: Path | None = None) -> None:
        super().__init__(*flags, data_dir=data_dir)
        self.program = [sys.executable, "-c", _WITH_A_CLOCK_TO_SET]
        self.set_clock(lead_s)

    def set_clock(self, lead_s: int) -> None:
        # A link can be replaced and read in one step.
        (self.scratch / "next").symlink_to(str(lead_s))
        (self.scratch / "next").replace(self.scratch / "clock")


class RedisServer(Process):
    """Append-only, as in the compose file."""

    def __init__(
        self, *flags: str, data_dir: Path | None = None, program: str = "redis-server"
    ) -> None:
        self._program = need(program)
        super().__init__(data_dir)
        self.flags = flags
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def command(self) -> list[str]:
        place = ["--bind", "127.0.0.1", "--port", str(self.port), "--dir", str(self.data_dir)]
        return [self._program, *place, "--appendonly", "yes", "--save", "", *self.flags]

    def answers(self) -> bool:
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port), 1) as link:
            link.sendall(b"PING\r\n")
            return link.recv(64).startswith((b"+PONG", b"-NOAUTH"))
        return False


def refusal(server: GameServer) -> str:
    """The one line with which this server refuses to start."""
    with subprocess.Popen(
        server.command(), stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, env=server.env
    ) as process:
        output, errors = process.communicate(timeout=60)
    server.__exit__()
    assert (process.returncode, output, len(errors.splitlines())) == (1, "", 1), errors
    return errors
