"""Room codes, tokens, and the device ids that stand in for tokens."""

import re
import secrets
import unicodedata
from base64 import urlsafe_b64encode
from hashlib import sha256
from urllib.parse import unquote

# No vowels or Y, so no words. No digits, nor L, Q or V, which pass for 1, O and U.
ALPHABET = "BCDFGHJKMNPRSTWXZ"
LENGTH = 5
# Slurs and obscenities that can be read even without their vowels.
_OFFENSIVE = re.compile(
    "FC?K|FCC|PHC?K|SC?HT|SHZ|[CK]NT|DC?K|CCK|KCK|PRC?K|PSS|TWT|TTS|WNK|WTF|STF|B[TC]CH|BSTD"
    "|PRN|PNS|SX|XXX|JSM|JZ|SPNK|SKNK|WHR|CRP|BBS|RPST|KKK|NZ|N[GK][GRZS]|F[GK][GTSZ]"
    "|R?TRD|CHNK|GKK|KKS|SPC|SPZ|JPS|PKS|WGS|WTB|TRNN|JWS|MNG"
)
_CODE = re.compile(f"[{ALPHABET}]{{{LENGTH}}}")
_IN_LINK = re.compile(r"/(?:R|TV|REVIEW)/([A-Z-]+)")
# HTTPS is spelled like a code.
_WORD = re.compile(r"(?<![A-Z0-9])[A-Z]+(?![A-Z0-9]|://)")
_LONGEST_TEXT = 2000
_TOKEN = re.compile(r"[A-Za-z0-9_-]{32}")


def is_offensive(code: str) -> bool:
    return _OFFENSIVE.search(code) is not None


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
        if not is_offensive(code):
            return code


def read_code(typed: str) -> str | None:
    """The code in whatever was typed or pasted: alone, in a link, or in a sentence."""
    plain = unicodedata.normalize("NFKC", unquote(typed[:_LONGEST_TEXT])).upper()
    text = "".join(char for char in plain if unicodedata.category(char) != "Cf")
    for part in (*_IN_LINK.findall(text), text, *_WORD.findall(text)):
        code = "".join(filter(str.isalnum, part))
        if _CODE.fullmatch(code):
            return code
    return None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def is_token(text: str) -> bool:
    return _TOKEN.fullmatch(text) is not None


def device_id(code: str, token: str) -> str:
    """Stored and shown in place of the token, which cannot be worked out from it."""
    return urlsafe_b64encode(sha256(f"{code}:{token}".encode()).digest()[:12]).decode()
