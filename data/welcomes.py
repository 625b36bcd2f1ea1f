"""The servers that have had their one welcome."""

import hashlib

from bugbox.data.database import Database


async def claim(database: Database, guild_id: int) -> bool:
    """Note that a server is being welcomed. True the first time, and never again."""
    digest = hashlib.sha256(str(guild_id).encode()).hexdigest()[:16]
    return bool(await database.write("INSERT OR IGNORE INTO welcomes VALUES (?) RETURNING 1", (digest,)))
