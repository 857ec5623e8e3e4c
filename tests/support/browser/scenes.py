"""Every screen, each quick to set up again and again on one page whose time is held."""

from dataclasses import dataclass, field

from tests.support.browser.screen import call_by, raise_by

ENTER = """async ([path, saved]) => {
    localStorage.clear();
    for (const [key, value] of Object.entries(saved)) {
        localStorage[`liars-dice:${key}`] = JSON.stringify(value);
    }
    const {go, show} = await import(clientUrl("ui/screen.js"));
    show(() => "");
    if (document.documentElement.lang !== "en") {
        await (await import(clientUrl("ui/language.js"))).showIn("en");
    }
    go(path);
}"""

SAVE = """(saved) => {
    for (const [key, value] of Object.entries(saved)) {
        localStorage[`liars-dice:${key}`] = JSON.stringify(value);
    }
}"""


def progress_in(code):
    """What a browser keeps after four games, of which the latest was in this room."""
    games = [
        {"code": code, "won": False, "rivals": ["Bo", "Cy", "Dee"], "level": None, "accuracy": 88},
        {"code": "BBBBB", "won": False, "rivals": ["Jinx"], "level": "medium", "accuracy": 71},
        {"code": "CCCCC", "won": True, "rivals": ["Pepper"], "level": "easy", "accuracy": 76},
        {"code": "DDDDD", "won": False, "rivals": ["Rusty"], "level": "easy", "accuracy": 52},
    ]
    return {
        "progress:games": [
            game | {"number": 1, "seat": 0, "at": 1_750_000_000_000 - days * 86_400_000}
            for days, game in enumerate(games)
        ],
        "progress:levels": {"easy": {"played": 2, "won": 1}, "medium": {"played": 1, "won": 0}},
    }


@dataclass
class Scene:
    """`build` makes the room and opens the page, and `taps` lead on from there."""

    build: object
    taps: list = field(default_factory=list)


class Stage:
    """One room, as a scene builds it. `meanwhile` is what others do between two taps."""

    def __init__(self, screen, party, url):
        self.screen, self.party, self.url = screen, party, url
        self.meanwhile = None

    async def table(self, *names, others=("bot", "Cy"), **rules):
        """The host's people sit first. Cy plays on another phone."""
        self.code, token = await self.party.room(self.url, **rules)
        self.host = await self.party.join(self.url, self.code, token)
        self.cy = await self.party.join(self.url, self.code)
        for name in names:
            await self.host.do("sit", name=name)
        for other in others:
            if other == "bot":
                await self.host.do("add_bot", level="easy")
            else:
                await self.cy.do("sit", name=other)

    async def start(self):
        """Cy opens."""
        seats = (await self.cy.until(lambda state: state["you"]["seats"]))["you"]["seats"]
        await self.host.do("start", opener=seats[0])
        await self.cy.until(lambda state: state["game"])

    async def enter(self, path="r/{code}", host=True):
        saved = {f"room:{self.code}": {"token": self.host.token, "at": 0}} if host else {}
        self.screen.state = {}
        await self.screen.page.evaluate(ENTER, [path.format(code=self.code), saved])

    def cy_bids_meanwhile(self):
        self.meanwhile = lambda: raise_by(self.cy, 1, 2)


async def home(stage):
    await stage.screen.page.evaluate(ENTER, ["./", {}])


async def home_with_a_game(stage):
    await stage.table("Ann")
    await stage.enter("./")


async def progress(stage):
    await stage.screen.page.evaluate(ENTER, ["progress", progress_in("FFFFF")])


def page_at(path):
    return lambda stage: stage.screen.page.evaluate(ENTER, [path, {}])


def lobby(path="r/{code}", host=True):
    async def build(stage):
        await stage.table("Ann")
        await stage.enter(path, host)

    return build


def on_turn(*names):
    async def build(stage):
        await stage.table(*names, exact="spot_on")
        await stage.start()
        await raise_by(stage.cy, 1, 2)
        await stage.host.until(lambda state: state["game"]["to_move"] == 0)
        await stage.enter()

    return build


def waiting(*names, path="r/{code}", host=True, others=("Cy", "bot")):
    """Between the two taps the others move, and the turn or a call comes to the first person."""

    async def build(stage):
        await stage.table(*names, others=others)
        await stage.start()
        await stage.enter(path, host)
        stage.cy_bids_meanwhile()

    return build


async def claimed(stage):
    await waiting("Ann", "Bo")(stage)
    phone = await stage.party.join(stage.url, stage.code)
    await phone.do("claim_seat", seat=1)


async def paused(stage):
    await stage.table("Ann", "Bo")
    await stage.start()
    await stage.host.do("pause")
    await stage.enter()


def called(*names, dice=5, watched=True, path="r/{code}"):
    async def build(stage):
        await stage.table(*names, others=["Cy"], dice=dice)
        await stage.start()
        await raise_by(stage.cy, 1, 2)
        if watched:
            await stage.enter(path)
            await stage.screen.until(lambda state: state["game"])
        await call_by(stage.host)
        if watched:
            await stage.screen.until(lambda state: state["game"]["reveal"])
            await stage.screen.page.clock.run_for(3000)
        else:
            await stage.enter(path)
        if dice > 1:
            await stage.cy.do("next", turn=stage.host.turn)

    return build


SCENES = {
    "home": Scene(home_with_a_game),
    "computer": Scene(home, ["Play the computer"]),
    "pass-and-play": Scene(home, ["Pass and play"]),
    "how-to-play": Scene(page_at("how-to-play")),
    "no-page": Scene(page_at("nowhere")),
    "lobby": Scene(lobby()),
    "lobby-guest": Scene(lobby(host=False)),
    "seat": Scene(lobby(), ["Options for Cy"]),
    "settings": Scene(lobby(), ["Table settings"]),
    "turn": Scene(on_turn("Ann")),
    "waiting": Scene(waiting("Ann")),
    "leave": Scene(on_turn("Ann"), ["Menu", "Leave the room"]),
    "watcher": Scene(waiting("Ann", host=False)),
    "which-seat": Scene(waiting("Ann", host=False), ["Get my seat back"]),
    "tv": Scene(waiting("Ann", path="tv/{code}")),
    "shared-waiting": Scene(waiting("Ann", "Bo")),
    "shared-cover": Scene(on_turn("Ann", "Bo")),
    "shared-turn": Scene(on_turn("Ann", "Bo"), ["Pass to Ann"]),
    "shared-menu": Scene(on_turn("Ann", "Bo"), ["Menu"]),
    "shared-players": Scene(on_turn("Ann", "Bo"), ["Menu", "Players"]),
    "shared-rules": Scene(on_turn("Ann", "Bo"), ["House rules"]),
    "shared-claim": Scene(claimed),
    "shared-paused": Scene(paused),
    "shared-reveal": Scene(called("Ann", "Bo")),
    "last-verdict": Scene(called("Ann", dice=1)),
    "result": Scene(called("Ann", dice=1, watched=False)),
    "review": Scene(called("Ann", dice=1, watched=False, path="review/{code}/1")),
    "try-again": Scene(
        called("Ann", dice=1, watched=False, path="review/{code}/1?round=1&move=2"), ["Try again"]
    ),
    "progress": Scene(progress),
}
