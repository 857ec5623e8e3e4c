"""Lua that only the host's commands use. `scripts.py` describes the keys."""

from ..store import READ_AGAIN
from .scripts import _script

COMMIT = _script(f"""
local room, code, expected, stamp, data = KEYS[1], unpack(ARGV)
local found = redis.call('HMGET', room, 'stamp', 'workers')
if found[1] ~= expected then return 0 end
redis.call('HSET', room, 'stamp', stamp, 'data', data)
publish(found[2], '', 'message ' .. code .. ' - {READ_AGAIN.decode()}')
return 1
""")
