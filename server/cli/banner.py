"""What the host reads when the server starts."""

import io

import segno
from rich.console import Console
from rich.text import Text

from ..settings import Settings


def print_banner(settings: Settings, local_url: str) -> None:
    for_phones = settings.public_url or settings.lan_url
    lines = [
        "Liar's Dice is running. Ctrl+C stops it.",
        f"  On this machine:  {local_url}",
        f"  On phones:        {for_phones or 'the address at which they reach this server'}",
        f"  Rooms are in:     {'Redis' if settings.redis_url else settings.data_dir}",
        f"  Backups go to:    {settings.backup_folder}",
    ]
    print("\n".join(lines), flush=True)
    if for_phones:
        _print_qr_code(for_phones)


def _print_qr_code(url: str) -> None:
    """In black and white, as a terminal's own colours would invert it on a light background."""
    console, code, drawn = Console(), segno.make_qr(url), Text()
    if console.encoding.startswith("utf"):
        blocks = io.StringIO()
        code.terminal(blocks, border=2, compact=True)
        drawn.append(blocks.getvalue(), "#ffffff on #000000")
    else:
        console = Console(force_terminal=True)
        for row in code.matrix_iter(border=2):
            for dark in row:
                drawn.append("  ", "on #000000" if dark else "on #ffffff")
            drawn.append("\n")
    console.print("", drawn, sep="\n", soft_wrap=True)
