"""What the host reads when the server starts."""

import io
import sys

import segno

from ..settings import Settings


def print_banner(settings: Settings, local_url: str) -> None:
    for_phones = settings.public_url or settings.lan_url
    lines = [
        "Liar's Dice is running. Ctrl+C stops it.",
        f"  On this machine:  {local_url}",
        f"  On phones:        {for_phones or 'the address at which they reach this server'}",
        f"  Rooms are in:     {'Redis' if settings.redis_url else settings.data_dir}",
    ]
    if for_phones:
        drawn = io.StringIO()
        blocks = (sys.stdout.encoding or "").lower().startswith("utf")
        segno.make_qr(for_phones).terminal(drawn, border=2, compact=blocks)
        lines += ["", drawn.getvalue()]
    print("\n".join(lines), flush=True)
