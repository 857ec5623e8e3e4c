import pytest

from liars_dice.live.codes import ALPHABET, is_offensive, new_code, read_code


def test_codes_have_no_vowels_and_no_look_alikes():
    assert not set(ALPHABET) & set("AEIOUYLQV0123456789")
    assert all(read_code(code) == code for code in (new_code() for _ in range(200)))


@pytest.mark.parametrize("part", ["FGG", "JZZ", "KNT", "RTRD", "CHNK", "FCK", "NGR", "KKK", "SHT"])
def test_no_new_code_reads_as_a_slur_or_an_obscenity(part, monkeypatch):
    letters = iter(part.ljust(5, "B") + part.rjust(5, "M") + "KMPTR")
    monkeypatch.setattr("secrets.choice", lambda alphabet: next(letters))
    assert new_code() == "KMPTR"


def test_a_code_that_was_handed_out_before_it_counted_as_offensive_still_opens():
    assert is_offensive("BRTRD")
    assert read_code("brtrd") == "BRTRD"


@pytest.mark.parametrize(
    "typed",
    [
        "kmptr",
        " KM PTR\n",
        "K-M-P-T-R",
        "KM\u2013PTR",
        "\ufeffKM\u00a0PTR",
        "\u200eKMPTR",
        "\uff2b\uff2d\uff30\uff34\uff32",
        "KMPTR.",
        "KMPTR)",
        "\u201ckmptr\u201d",
        "KM%20PTR",
        "the code is KMPTR, see you",
        "房间KMPTR",
        "HTTPS://TABLE.TEST/R/KMPTR",
        "https://table.test/dice/tv/km-ptr/",
        "come to https://table.test/r/KMPTR tonight",
        "(https://table.test/r/KMPTR).",
        "https://table.test/r/KMPTR?from=https://chat.test/r/BBBBB#top",
        "https://chat.test/out?to=https%3A%2F%2Ftable.test%2Fr%2FKMPTR",
        "https://table.test/review/KMPTR/2",
    ],
)
def test_a_code_is_read_however_it_was_typed_or_pasted(typed):
    assert read_code(typed) == "KMPTR"


@pytest.mark.parametrize("typed", ["", "KMPT", "KMPTRS", "KMPTR2", "HELLO", "https://table.test/"])
def test_text_with_no_code_gives_none(typed):
    assert read_code(typed) is None
