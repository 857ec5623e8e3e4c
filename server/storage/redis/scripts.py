"""The Lua that Redis runs atomically.

A room is one hash, so it expires whole: `stamp`, `data`, a `page:KEY` for each attachment,
`workers` (the ids of those that have joined it, space-separated) and an `at:WORKER` with
each one's presence. A sorted set counts all the rooms. Each kind but the first has a sorted set of
its own, and a field of its name in each of its hashes. Messages go only to the other workers in the
room, each on its own channel. A failing script keeps its earlier writes, so each makes all its
checks first.

Redis deletes a key as soon as its clock passes the expiry, even by a step. So while any worker has
joined a room, the expiry is kept in the field `expires` instead, and SWEEP enforces it.

The hash `primary` holds what SURVEY has found, and counts the `commits`. Its `era` goes up whenever
Redis may have lost writes. A room has the `era` of its last commit, so one from an earlier era may
have stepped back. Its stamp is then marked, and only a worker that has read the mark can commit.
"""

from hashlib import sha1
from typing import NamedTuple

from ..formats import KINDS
from ..store import MAY_HAVE_STEPPED_BACK, READ_AGAIN

# One hash tag for all keys, as a script may touch only keys that share a slot.
PREFIX = "{liars-dice}:"
WORKER_LIFE_MS = 10_000
_PRIMARY = f"{PREFIX}primary"
SURVEY_KEYS = (_PRIMARY, f"{PREFIX}was-a-replica")
# A replica that has gone is still waited for, as it may have been promoted. Sentinel says so about
# a second later, and whatever the old primary took in between is lost.
_REPLICA_GONE_MS = 5000
# Without INFO, Redis before 7.2 does not tell a stalled replica from one that has gone. By default
# it disconnects one that has been silent for a minute.
_REPLICA_SILENT_MS = 65_000


_HELPERS = f"""
local index, plain = '{PREFIX}{KINDS[0]}s', '{KINDS[0]}'
local function index_of(kind) return '{PREFIX}' .. kind .. 's' end
local function forget(code)
  for kind in string.gmatch('{" ".join(KINDS)}', '%S+') do
    redis.call('ZREM', index_of(kind), code)
  end
end
local function is_full(kind, most)
  local kept = index_of(kind)
  if redis.call('ZCARD', kept) < tonumber(most) then return false end
  if kind == plain then return true end
  -- One that was evicted or deleted by hand would hold its place until it was due to expire.
  for _, code in ipairs(redis.call('ZRANGEBYSCORE', kept, '-inf', '+inf')) do
    if redis.call('EXISTS', '{PREFIX}room:' .. code) == 0 then forget(code) end
  end
  return redis.call('ZCARD', kept) >= tonumber(most)
end
local function set_kind(room, code, kind)
  if kind == plain then return end
  redis.call('HSET', room, kind, 1)
  redis.call('ZADD', index_of(kind), 0, code)
end
local function now()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end
local function alive(entry)
  return entry and math.abs(now() - tonumber(string.match(entry, '^%d+'))) < {WORKER_LIFE_MS}
end
local function listening(worker)
  return redis.call('PUBSUB', 'NUMSUB', '{PREFIX}worker:' .. worker)[2] > 0
end
local function renew(room, ttl)
  if redis.call('PTTL', room) == -1 then redis.call('HSET', room, 'expires', now() + ttl)
  else redis.call('PEXPIRE', room, ttl) end
end
local function present_era() return redis.call('HGET', '{_PRIMARY}', 'era') or '0' end
local function marked(stamp, its_era, era)
  if not stamp or (its_era or '0') == era then return stamp end
  return '{MAY_HAVE_STEPPED_BACK.decode()}' .. era .. stamp
end
-- `unpack` takes only a few thousand values. The chunk's size is even, which keeps pairs together.
local function in_chunks(command, key, first, last)
  for i = first, last, 1000 do
    redis.call(command, key, unpack(ARGV, i, math.min(i + 999, last)))
  end
end
local function publish(workers, sender, message)
  for worker in string.gmatch(workers or '', '%S+') do
    if worker ~= sender then redis.call('PUBLISH', '{PREFIX}worker:' .. worker, message) end
  end
end
"""


class Script(NamedTuple):
    source: str
    sha: str

    def call(
        self, keys: tuple[str, ...], *args: bytes | str | int
    ) -> tuple[bytes | str | int, ...]:
        return ("EVALSHA", self.sha, len(keys), *keys, *args)


def _script(body: str) -> Script:
    source = _HELPERS + body
    return Script(source, sha1(source.encode(), usedforsecurity=False).hexdigest())


# Gives -1 if there are too many rooms, and -2 if there are too many of this kind.
CREATE = _script("""
local room, code, stamp, data, most_in_all, kind, ttl, most = KEYS[1], unpack(ARGV)
if is_full(plain, most_in_all) then return -1 end
if is_full(kind, most) then return -2 end
if redis.call('EXISTS', room) == 1 then return 0 end
redis.call('HSET', room, 'stamp', stamp, 'data', data, 'era', present_era())
redis.call('PEXPIRE', room, ttl)
forget(code)
redis.call('ZADD', index, now() + ttl, code)
set_kind(room, code, kind)
return 1
""")

# After the named arguments come `written` fields and values, and then the fields to delete.
# A commit that wins gives its number.
# With replicas the room is not stored yet, so the other workers get it by a read, which waits.
COMMIT = _script(f"""
local room = KEYS[1]
local code, worker, expected, kind, ttl, most, stamp, data, written = unpack(ARGV, 1, 9)
local found = redis.call('HMGET', room, 'stamp', 'workers', kind, 'era')
local primary = redis.call('HMGET', '{_PRIMARY}', 'era', 'replicas')
local era = primary[1] or '0'
if marked(found[1], found[4], era) ~= expected then return 0 end
local new_kind = kind ~= plain and not found[3]
if new_kind and is_full(kind, most) then return -1 end
redis.call('HSET', room, 'stamp', stamp, 'data', data, 'era', era)
in_chunks('HSET', room, 10, 9 + written)
in_chunks('HDEL', room, 10 + written, #ARGV)
if new_kind then
  set_kind(room, code, kind)
  redis.call('ZADD', index, now() + ttl, code)
end
renew(room, ttl)
if found[2] ~= worker and (primary[2] or '0') == '0' then
  publish(found[2], worker, 'commit ' .. code .. ' ' .. stamp .. ' ' .. data)
elseif found[2] ~= worker then
  publish(found[2], worker, 'message ' .. code .. ' - {READ_AGAIN.decode()}')
end
return redis.call('HINCRBY', '{_PRIMARY}', 'commits', 1)
""")

ADMIN_COMMIT = _script(f"""
local room, code, expected, stamp, data = KEYS[1], unpack(ARGV)
local found = redis.call('HMGET', room, 'stamp', 'workers')
if found[1] ~= expected then return 0 end
redis.call('HSET', room, 'stamp', stamp, 'data', data)
publish(found[2], '', 'message ' .. code .. ' - {READ_AGAIN.decode()}')
return 1
""")

DELETE = _script(f"""
local room = KEYS[1]
local code, workers = ARGV[1], redis.pcall('HMGET', room, 'workers')[1]
local deleted = redis.call('DEL', room)
forget(code)
publish(workers, '', 'message ' .. code .. ' - {READ_AGAIN.decode()}')
return deleted
""")

# Joins a room, or leaves it if the presence is empty. It also removes dead workers from the room.
# A killed worker loses its subscription at once, which shows sooner than its missed heartbeats.
JOIN = _script("""
local room, heartbeats, code, me, presence = KEYS[1], KEYS[2], unpack(ARGV)
local found = redis.call('HMGET', room, 'stamp', 'data', 'workers', 'at:' .. me, 'expires', 'era')
if not found[1] or not found[2] then return false end
local workers, reply = {}, {marked(found[1], found[6], present_era()), found[2]}
for worker in string.gmatch(found[3] or '', '%S+') do
  local theirs = worker ~= me and redis.call('HGET', room, 'at:' .. worker)
  if theirs and alive(redis.call('HGET', heartbeats, worker)) and listening(worker) then
    table.insert(workers, worker)
    table.insert(reply, worker)
    table.insert(reply, theirs)
  elseif theirs then
    redis.call('HDEL', room, 'at:' .. worker)
  end
end
if presence ~= '' then table.insert(workers, me) end
workers = table.concat(workers, ' ')
if (found[4] or '') ~= presence then
  if presence == '' then redis.call('HDEL', room, 'at:' .. me)
  else redis.call('HSET', room, 'at:' .. me, presence) end
  publish(workers, me, 'presence ' .. code .. ' ' .. me .. ' ' .. presence)
end
if workers ~= found[3] then redis.call('HSET', room, 'workers', workers) end
local left = redis.call('PTTL', room)
if workers ~= '' and left >= 0 then
  redis.call('HSET', room, 'expires', now() + left)
  redis.call('ZADD', index, now() + left, code)
  redis.call('PERSIST', room)
elseif workers == '' and left < 0 and found[5] then
  redis.call('ZADD', index, found[5], code)
  redis.call('PEXPIREAT', room, found[5])
end
return reply
""")

PUBLISH = _script("""
local code, me, message = unpack(ARGV)
local body = 'message ' .. code .. ' ' .. me .. ' ' .. message
publish(redis.call('HGET', KEYS[1], 'workers'), me, body)
""")

HEARTBEAT = _script(f"""
local heartbeats, me, report = KEYS[1], unpack(ARGV)
local was_alive = alive(redis.call('HGET', heartbeats, me))
redis.call('HSET', heartbeats, me, string.format('%d ', now()) .. report)
redis.call('PEXPIRE', heartbeats, {6 * WORKER_LIFE_MS})
redis.call('PUBLISH', '{PREFIX}worker:' .. me, '')
local time = now()
local due = redis.call('ZRANGEBYSCORE', index, 0, time, 'LIMIT', 0, 1000)
local reply = {{was_alive and 1 or 0, time, due, redis.call('ZCARD', index)}}
local entries = redis.call('HGETALL', heartbeats)
for i = 1, #entries, 2 do
  if alive(entries[i + 1]) then
    table.insert(reply, entries[i])
    table.insert(reply, string.match(entries[i + 1], '^%d+ (.*)'))
  else
    redis.call('HDEL', heartbeats, entries[i])
  end
end
return reply
""")

# Begins a new era if Redis may have lost writes, and counts the replicas that a write must reach.
# The worker says what it last saw, and how many replicas it counted if INFO is refused. The reply
# is nil if the worker must first find out `appendfsync`, which a script cannot ask.
SURVEY = _script(f"""
local primary, was_replica = unpack(KEYS)
local seen_era, seen_run, seen_commits, counted, fsync = unpack(ARGV)
local info = ''
-- Asking first keeps a refusal out of the ACL's log.
if select(2, pcall(redis.acl_check_cmd, 'INFO')) then
  for _, section in ipairs({{'server', 'memory', 'persistence', 'replication'}}) do
    local text = redis.pcall('INFO', section)
    if type(text) == 'string' then info = info .. text end
  end
end
local function field(name) return string.match(info, '\\n' .. name .. ':([^\\r]*)') end
local function stored(name) return tonumber(redis.call('HGET', primary, name)) or 0 end
local era, commits, at_start = stored('era'), stored('commits'), stored('commits_at_start')
local last_run = redis.call('HGET', primary, 'run_id') or ''
local run = field('run_id') or last_run

local doubt = redis.call('EXISTS', was_replica) == 1
if last_run ~= '' and run ~= last_run then
  at_start = commits
  doubt = doubt or field('aof_enabled') == '0' or (field('second_repl_offset') or '-1') ~= '-1'
  -- A worker that has just started cannot tell whether a power cut took the last few writes.
  if not doubt and seen_era == '' then
    if fsync == '' then return false end
    doubt = fsync ~= 'always'
  end
end
if seen_era ~= '' and era <= tonumber(seen_era) then
  local kept = (seen_run == run or seen_run == '') and commits or at_start
  doubt = doubt or era < tonumber(seen_era) or kept < tonumber(seen_commits)
end
if doubt then era = math.max(era + 1, (tonumber(seen_era) or 0) + 1, now()) end

local replicas, patience = select(2, string.gsub(info, 'state=online', '')), {_REPLICA_GONE_MS}
if info == '' then
  replicas = tonumber(counted)
  if (redis.REDIS_VERSION_NUM or 0) < 0x070200 then patience = {_REPLICA_SILENT_MS} end
end
local missed_since = stored('missed_since') > 0 and stored('missed_since') or now()
if not doubt and replicas < stored('replicas') and math.abs(now() - missed_since) < patience then
  replicas = stored('replicas')
else
  missed_since = 0
end
redis.call('HSET', primary, 'era', era, 'run_id', run, 'commits_at_start', at_start,
  'replicas', replicas, 'missed_since', missed_since)

-- This key is left on the replicas alone, so finding it proves a failover, even without INFO.
if doubt then redis.call('DEL', was_replica) end
redis.set_repl(redis.REPL_REPLICA)
redis.call('HSET', was_replica, 'era', era)
redis.set_repl(redis.REPL_NONE)
redis.call('DEL', was_replica)

local forgets = field('aof_enabled') == '0' and field('connected_slaves') == '0'
local keeps = info == '' and -1 or forgets and 0 or 1
return {{era, run, commits, replicas, doubt, field('maxmemory_policy') or false, keeps}}
""")

# The arguments are each kind and its life.
RENEW = _script("""
local room, ttl = KEYS[1], ARGV[2]
if redis.call('TYPE', room).ok ~= 'hash' then return end
for i = 3, #ARGV, 2 do
  if redis.call('HGET', room, ARGV[i]) then ttl = ARGV[i + 1] end
end
renew(room, ttl)
""")

# A commit renews a room without touching the index, which is corrected here when it falls due.
# A room is left to the workers that have joined it, as each renews its own after a clock step.
SWEEP = _script("""
local me, time = ARGV[1], tonumber(ARGV[2])
local function left_to_others(workers)
  local others = false
  for worker in string.gmatch(workers or '', '%S+') do
    if worker == me then return false end
    others = others or listening(worker)
  end
  return others
end
for i, room in ipairs(KEYS) do
  local code = ARGV[i + 2]
  local left, found = redis.call('PTTL', room), redis.pcall('HMGET', room, 'expires', 'workers')
  if left >= 0 then redis.call('ZADD', index, time + left, code)
  elseif not found[1] then forget(code)
  elseif tonumber(found[1]) > time then redis.call('ZADD', index, found[1], code)
  elseif not left_to_others(found[2]) then
    redis.call('DEL', room)
    forget(code)
  end
end
return redis.call('ZCARD', index)
""")

COUNT = _script("""
if ARGV[1] == '0' then return tonumber(redis.call('GET', KEYS[1]) or 0) end
local total = redis.call('INCRBY', KEYS[1], ARGV[1])
if redis.call('PTTL', KEYS[1]) < 0 then redis.call('PEXPIRE', KEYS[1], ARGV[2]) end
return total
""")

# The milliseconds that a room has left, or the argument if it has no expiry.
LIFE = _script("""
local left = redis.call('PTTL', KEYS[1])
if left ~= -1 then return left end
local expires = tonumber(redis.call('HGET', KEYS[1], 'expires'))
return expires and expires - now() or tonumber(ARGV[1])
""")

# Gives 0 if the room was left as it is, 1 if it was added, and 2 if it was replaced. The first
# write adds data, so that a full Redis refuses it. The old room's workers join the new one.
RESTORE = _script(f"""
local room = KEYS[1]
local code, life, kind, overwrite = unpack(ARGV, 1, 4)
local found = redis.pcall('HMGET', room, 'workers', 'expires')
local expired = (tonumber(found[2]) or math.huge) <= now() and redis.call('PTTL', room) == -1
local exists = expired and 0 or redis.call('EXISTS', room)
if exists == 1 and overwrite == '0' then return 0 end
redis.call('ZADD', index, now() + life, code)
redis.call('DEL', room)
forget(code)
redis.call('ZADD', index, now() + life, code)
in_chunks('HSET', room, 5, #ARGV)
redis.call('HSET', room, 'era', present_era())
set_kind(room, code, kind)
redis.call('PEXPIRE', room, life)
publish(found[1], '', 'message ' .. code .. ' - {READ_AGAIN.decode()}')
return 1 + exists
""")

# Tries every command that the other scripts use, and gives the first that fails, with the reason.
# A full Redis refuses only a script's first write, and only one that adds data.
# INFO comes last, as the server can do without it.
CHECK = _script("""
local key = KEYS[1]
for _, command in ipairs({
  {'TIME'}, {'PUBSUB', 'NUMSUB', key}, {'PUBLISH', key, ''}, {'EXISTS', key}, {'TYPE', key},
  {'HSET', key, 'a', 1}, {'HINCRBY', key, 'a', 1}, {'DEL', key},
  {'ZADD', key, 1, 'a'}, {'DEL', key},
  {'INCRBY', key, 1}, {'DEL', key},
  {'PTTL', key}, {'PERSIST', key}, {'PEXPIRE', key, 1}, {'PEXPIREAT', key, 1},
  {'GET', key}, {'HGET', key, 'a'}, {'HMGET', key, 'a'}, {'HGETALL', key}, {'HDEL', key, 'a'},
  {'ZCARD', key}, {'ZRANGEBYSCORE', key, 0, 0}, {'ZREM', key, 'a'}, {'INFO', 'server'},
}) do
  local reply = redis.pcall(unpack(command))
  if type(reply) == 'table' and reply.err then return command[1] .. ' failed: ' .. reply.err end
end
""")

FOR_WORKERS = (CREATE, COMMIT, DELETE, JOIN, PUBLISH, HEARTBEAT, SURVEY, RENEW, SWEEP, COUNT)
FOR_ADMIN = (LIFE, DELETE, RESTORE, ADMIN_COMMIT)
ALL = {*FOR_WORKERS, *FOR_ADMIN, CHECK}
