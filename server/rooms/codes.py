"""Room codes, tokens, and the device ids that stand in for tokens."""

import re
import secrets
import unicodedata
from base64 import urlsafe_b64encode
from hashlib import sha256

# No vowels or Y, so no words. No digits, nor L, Q or V, which pass for 1, O and U.
ALPHABET = "BCDFGHJKMNPRSTWXZ"
LENGTH = 5
# Readable even without their vowels.
_RUDE = re.compile("FCK|FKN|SHT|CNT|DCK|CCK|KKK|NGR|NGG|FGT|TWT|WNK|WTF|BTCH|PRN|XXX")
_CODE = re.compile(f"[{ALPHABET}]{{{LENGTH}}}")
_TOKEN = re.compile(r"[A-Za-z0-9_-]{32}")


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
        if not _RUDE.search(code):
            return code


def read_code(typed: str) -> str | None:
    """The code that was meant, however it was typed or pasted; None if it cannot be one."""
    code = "".join(
        char
        for char in unicodedata.normalize("NFKC", typed[:100]).upper()
        if not char.isspace() and unicodedata.category(char) not in ("Pd", "Cf")
    )
    return code if _CODE.fullmatch(code) else None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def is_token(text: str) -> bool:
    return _TOKEN.fullmatch(text) is not None


def device_id(code: str, token: str) -> str:
    """Stored and shown in place of the token, which cannot be worked out from it."""
    return urlsafe_b64encode(sha256(f"{code}:{token}".encode()).digest()[:12]).decode()
