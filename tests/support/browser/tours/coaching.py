"""The coach's screens: the lesson, a hint, the working, and the advice after a loss."""

from playwright.async_api import expect


async def a_coached_game(site, visit):
    ann = await site.host("Ann", dice=2)
    await ann.choose("Add a computer player", "Hard")
    await ann.tap("Table settings")
    for switch in ("Show the odds", "Hints"):
        await ann.press(ann.page.get_by_role("switch", name=switch))
    await ann.tap("Close")
    await site.start(ann, ann.state["seats"][1]["name"])
    await ann.tap("Hint")
    await ann.sees("Why?", ".advice-card")
    await visit("hint", ann)
    await ann.press(ann.page.locator(".all-odds"))
    await ann.sees("hidden dice add", "dialog")
    await visit("working", ann)
    await ann.tap("Close")

    # Ann bids every die on the table, until she has none.
    while ann.state["phase"] != "over":
        state = await ann.until(lambda state: state["game"]["to_move"] in (0, None))
        game = state["game"]
        move = {"type": "next"} if game["reveal"] else {"type": "liar"}
        if game["legal"] and (raises := game["legal"]["raises"]):
            move = {"type": "bid", "face": raises[0]["face"], "count": raises[0]["max"]}
        await ann.page.evaluate(
            "(move) => lastSocket.send(JSON.stringify(move))", move | {"turn": game["turn"]}
        )
        await ann.until(
            lambda state, game=game: (
                state["game"]["turn"] > game["turn"] or state["phase"] == "over"
            )
        )
    await ann.page.reload()
    await ann.sees("Next time,", ".story")
    await visit("result-of-a-loss", ann)
    await ann.page.get_by_role("link", name="Review").click()
    await ann.sees("Next time,", ".accuracy")
    await ann.tap("Show answer")
    await ann.press(ann.page.locator(".slip summary"))
    await expect(ann.page.locator(".slip .workings")).to_be_visible()
    await visit("review-of-a-loss", ann)

    await ann.page.evaluate("history.pushState({lessonAt: 4}, '', 'learn')")
    await ann.page.reload()
    await ann.sees("A bid is a clue", ".coach")
    await visit("lesson-reading", ann)
