"""Keeping a query to the servers that this process looks after."""

import json

from bugbox.data.records import Shards

OWN_SHARDS = "(guild_id >> 22) % :total IN (SELECT value FROM json_each(:ids))"


def shard_parameters(shards: Shards) -> dict[str, object]:
    return {"total": shards.total, "ids": json.dumps(list(shards.ids))}
