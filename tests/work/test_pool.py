"""The pool, and the sharing of its answers."""

import asyncio
import os
import time
from types import SimpleNamespace

import psutil
import pytest

from liars_dice.refusals import Refusal
from liars_dice.rooms.names import usable_name
from liars_dice.web.answers import Answers
from liars_dice.web.limits import Bucket
from liars_dice.work.pool import LOOP_RATE, SMALL_BYTES, Job, Pool


@pytest.fixture
async def pool():
    pool = Pool(1)
    yield pool
    await pool.close()


async def test_rooms_take_turns_and_a_slice_that_nobody_waits_for_never_runs(pool, tmp_path):
    order = []

    async def ask(code):
        await pool.run(code, os.getpid)
        order.append(code)

    asked = [asyncio.create_task(ask(code)) for code in "AAAABCC"]
    dropped = asyncio.create_task(pool.run("B", os.mkdir, tmp_path / "ran"))
    await asyncio.sleep(0)
    dropped.cancel()
    await asyncio.gather(*asked)
    assert "".join(order) == "AABCACA"
    assert not (tmp_path / "ran").exists()


async def test_a_members_death_loses_no_work_and_work_that_kills_it_is_refused(pool):
    first = await pool.run("A", os.getpid)
    waiting = asyncio.gather(pool.run("A", time.sleep, 0.1), pool.run("B", os.getpid))
    await asyncio.sleep(0.01)
    psutil.Process(first).kill()
    _, second = await waiting
    assert second not in (first, os.getpid())
    with pytest.raises(Refusal, match="could not finish"):
        await pool.run("A", os._exit, 1)
    with pytest.raises(Refusal) as refused:
        await pool.run("A", usable_name, "x" * 99)
    assert (refused.value.reason, refused.value.params) == ("name_too_long", {"most": 32})


async def test_small_work_stays_in_this_process_and_all_work_is_paid_for(pool):
    def spin(seconds):
        end = time.thread_time() + seconds
        while time.thread_time() < end:
            pass

    job = Job(pool, "A", Bucket(rate=0, burst=1))
    assert await job.run_by_size(SMALL_BYTES, os.getpid) == os.getpid()
    assert await job.run_by_size(SMALL_BYTES + 1, os.getpid) != os.getpid()
    await job.run_by_size(0, spin, 1 / LOOP_RATE)
    for refused in (job.run(os.getpid), job.run_by_size(0, os.getpid)):
        with pytest.raises(Refusal, match="heavy work"):
            await refused


async def test_work_that_ends_in_a_refusal_or_whose_asker_leaves_is_paid_for_too(pool):
    owed = []
    job = Job(pool, "A", SimpleNamespace(take=lambda seconds: True, owe=owed.append))
    for refused in (job.run(usable_name, ""), job.run_by_size(0, usable_name, "")):
        with pytest.raises(Refusal):
            await refused
    assert len(owed) == 2
    begun = asyncio.create_task(job.run(os.getpid))
    await asyncio.sleep(0)
    begun.cancel()
    await pool.run("B", os.getpid)
    assert len(owed) == 3


class Asker:
    def __init__(self, answers, work):
        self.gone = asyncio.Event()
        self.answer = asyncio.create_task(answers.wait_for(self, "key", work))

    async def receive(self):
        await self.gone.wait()
        return {"type": "http.disconnect"}

    async def leave(self):
        self.gone.set()
        await self.answer
        await asyncio.sleep(0)


async def test_one_answer_serves_all_who_ask_and_is_dropped_when_the_last_one_leaves():
    answers, events, finish = Answers(), [], asyncio.Event()

    async def work(report):
        events.append("began")
        report(0.5)
        try:
            await finish.wait()
        except asyncio.CancelledError:
            events.append("dropped")
            raise
        return b"done"

    first, second = Asker(answers, work), Asker(answers, work)
    await first.leave()
    assert events == ["began"]
    await second.leave()
    assert events == ["began", "dropped"]

    lines, third = answers.with_progress("key", work), Asker(answers, work)
    assert await anext(lines) == b'{"progress":0.5}\n'
    finish.set()
    assert [line async for line in lines] == [b"done\n"]
    assert await third.answer == await Asker(answers, work).answer == b"done"
    assert events == ["began", "dropped", "began"]


async def test_an_asker_who_is_over_the_limit_does_not_cost_the_others_their_answer():
    async def over_the_limit(report):
        await asyncio.sleep(0)
        raise Refusal("too_much_work")

    async def within_it(report):
        return b"done"

    answers = Answers()
    with pytest.raises(Refusal, match="heavy work"):
        await Asker(answers, over_the_limit).answer
    askers = [Asker(answers, work) for work in (over_the_limit, over_the_limit, within_it)]
    assert await askers[-1].answer == b"done"
