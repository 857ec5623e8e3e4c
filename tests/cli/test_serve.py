import logging
import socket

import pytest
from typer.main import get_command

from liars_dice.cli import app
from liars_dice.cli.errors import StartError
from liars_dice.cli.network import best_address, lan_address
from liars_dice.cli.serve import read_proxies, read_public_url, read_root_path
from liars_dice.logs import OneLine
from tests.support.processes import ROOT, GameServer, RedisServer, free_port, refusal


def test_a_busy_port_gives_one_line():
    server = GameServer()
    with socket.create_server(("127.0.0.1", server.port)):
        assert f"Port {server.port} is already in use" in refusal(server)


def test_an_unreachable_redis_gives_one_line_without_its_password():
    port = free_port()
    line = refusal(GameServer("--redis-url", f"redis://:hunter2@127.0.0.1:{port}"))
    assert f"Redis at 127.0.0.1:{port}" in line
    assert "hunter2" not in line + refusal(
        GameServer("--redis-url", "redis://:hunter2/x@127.0.0.1")
    )
    with RedisServer("--requirepass", "other") as redis:
        line = refusal(GameServer("--redis-url", redis.url.replace("//", "//:hunter2@")))
    assert "password" in line.lower()
    assert "hunter2" not in line


def test_a_second_server_on_the_same_folder_is_refused():
    with GameServer() as first:
        assert "another server is using it" in refusal(GameServer(data_dir=first.data_dir))


def test_workers_need_redis_and_flags_come_from_the_environment():
    server = GameServer()
    server.env["LIARS_DICE_WORKERS"] = "2"
    assert "needs Redis" in refusal(server)


def test_the_banner_shows_the_address_for_phones_with_a_qr_code():
    with GameServer("--public-url", "http://table.test:8000") as server:
        assert "http://table.test:8000" in server.output
        assert server.output.count("█") > 50


def test_every_flag_has_a_variable_and_is_in_the_manual():
    manual = (ROOT / "docs/hosting-reference.md").read_text()
    for option in get_command(app).commands["serve"].params:
        assert option.envvar == f"LIARS_DICE_{option.name.upper()}"
        assert f"`{option.opts[0]}`" in manual


def test_the_lan_address_is_a_real_interfaces_and_unknown_in_a_container(monkeypatch):
    virtual = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("vboxnet0", "192.168.56.1")]
    assert best_address([*virtual, ("eth1", "169.254.3.3"), ("wlan0", "10.0.0.7")]) == "10.0.0.7"
    assert best_address(virtual[:1]) is None
    monkeypatch.delenv("container", raising=False)
    assert (lan_address("127.0.0.1"), lan_address("192.168.1.4")) == (None, "192.168.1.4")
    monkeypatch.setenv("container", "docker")
    assert lan_address("0.0.0.0") is None


def test_settings_are_read_as_people_type_them():
    assert {read_root_path(typed) for typed in ("dice", "/dice", " /dice/ ")} == {"/dice"}
    assert read_root_path("/") == ""
    for typed in ("https://table.test", " HTTPS://Table.test/dice/ "):
        assert read_public_url(typed, "/dice") == "https://table.test/dice"
    assert [read_proxies(typed) for typed in (None, "", " None ")] == [None, (), ()]
    assert read_proxies("127.0.0.1, 172.16.0.5/12 ::1") == (
        "127.0.0.1/32",
        "172.16.0.0/12",
        "::1/128",
    )


@pytest.mark.parametrize(
    ("read", "typed"),
    [
        (read_root_path, '/a"b'),
        (read_root_path, "https://table.test/dice"),
        (read_proxies, "*"),
        (lambda typed: read_public_url(typed, ""), "table.test"),
        (lambda typed: read_public_url(typed, ""), "http://table.test:port"),
    ],
)
def test_a_setting_that_cannot_be_used_gets_an_example(read, typed):
    with pytest.raises(StartError, match="such as"):
        read(typed)


def test_a_logged_exception_is_one_line_and_quotes_no_value():
    try:
        raise ValueError("faces=(1, 2, 4)")
    except ValueError as error:
        record = logging.makeLogRecord({"msg": "Failed\n", "exc_info": (ValueError, error, None)})
    line = OneLine().format(record)
    assert "Failed: ValueError at test_serve.py:" in line
    assert "faces" not in line
    assert "\n" not in line
