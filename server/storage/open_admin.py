"""Choosing the store that a backup or one of the host's commands works on."""

from pathlib import Path

from .admin import Admin


def open_admin(redis_url: str | None, data_dir: Path, *, for_restore: bool = False) -> Admin:
    # Imported here, as the Redis client alone is a third of the start-up time.
    if redis_url:
        from .redis.admin import RedisAdmin

        return RedisAdmin(redis_url)
    from .sqlite.admin import SqliteAdmin

    return SqliteAdmin(data_dir, for_restore=for_restore)
