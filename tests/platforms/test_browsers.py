"""One whole game in each of the engines that the tests in tests/browser do not use."""

import httpx
import pytest

from tests.platforms.browsers import firefox, webkit
from tests.support.browser.site import SeededServer
from tests.support.devices import PATIENCE_S


def play(window, record):
    """Bids until one of Ann's bids is on record, and from then on calls whenever she may."""

    def move():
        bids = [bid for played in record().get("rounds", []) for bid in played["bids"]]
        calls = ["Liar!"] if any(bid["seat"] == 0 for bid in bids) else []
        window.tap(*calls, "Bid ", "Liar!", "Next round", "See the result")

    window.until(lambda: "Play again" in window.text, move, 4 * PATIENCE_S)


@pytest.mark.parametrize("open_window", [webkit, pytest.param(firefox, marks=pytest.mark.thorough)])
def test_a_whole_game_from_the_home_page_to_its_review(open_window):
    with (
        SeededServer("--pace", "0", "--no-rate-limits") as server,
        open_window(server.port) as window,
    ):
        assert window.browser.execute_script("return isSecureContext") is False
        window.tap_until("Play the computer", "Start game")
        window.tap_until("Rules and options", "Your name")
        window.fill("Your name", "Ann")
        window.tap_until("Fewer", "length for 2 players")
        window.tap_until("Custom", "Dice each")
        window.choose("Dice each", "2")
        window.until(lambda: "/r/" in window.browser.current_url, lambda: window.tap("Start game"))
        code = window.browser.current_url.rsplit("/", 1)[1]

        def record():
            address = f"{server.url}/api/rooms/{code}/games/1"
            return httpx.get(address, trust_env=False, timeout=PATIENCE_S).json()

        play(window, record)
        game = record()
        ann, bot = game["seats"]
        assert (ann["name"], game["rules"]["dice"]) == ("Ann", 2)
        winner = ann if game["winners"] == [ann["id"]] else bot
        assert ("You win!" if winner is ann else f"{bot['name']} wins!") in window.text

        window.tap_until("Review", f"{winner['name']} won")
        window.assert_no_errors()
        assert "ERROR" not in server.output

        # This shows that an error would have been heard.
        window.browser.execute_script(
            "document.body.append(Object.assign(new Image(), {src: 'static/no.png'}))"
        )
        with pytest.raises(AssertionError, match=r"error: .*no\.png"):
            window.until(lambda: False)
