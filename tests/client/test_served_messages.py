"""The server gives a device one language, with English for whatever that language lacks."""

from liars_dice.web.messages import served_messages

FILES = {
    "locales/en/common.ftl": "### Shared.\n\nback = Back\n# Why.\nclose = Close\n",
    "locales/en/rules.ftl": "preset = Party\n    .hint = For points\n    .card = Sit down\n",
    "locales/en/pages/tv.ftl": "tv = TV\n",
    "locales/de/common.ftl": "\ufeff-die = W\r\nback =\r\n    { $n ->\r\n\r\n *[other] #1\r\n}\r\n",
    "locales/de/rules.ftl": "preset = Fete\n    .card = Setz dich\n",
    "main.js": "back = 1",
}


def serve():
    tags, served = served_messages({name: text.encode() for name, text in FILES.items()})
    return tags, {name: body.decode() for name, body in served.items()}


def test_a_folder_is_a_language_whose_files_are_joined_without_comments():
    tags, served = serve()
    assert tags == ["en", "de"]
    assert served["locales/en.ftl"] == (
        "back = Back\nclose = Close\npreset = Party\n    .hint = For points\n    .card = Sit down\n"
    )


def test_a_missing_message_attribute_or_file_is_filled_in_from_english():
    _, served = serve()
    assert served["locales/de.ftl"] == (
        "back =\n    { $n ->\n\n *[other] #1\n}\n"
        "close = Close\n"
        "preset = Fete\n    .hint = For points\n    .card = Setz dich\n"
        "-die = W\n"
    )
    assert served["locales/de/pages/tv.ftl"] == "tv = TV\n"
