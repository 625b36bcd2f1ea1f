"""`bugbox run` in a process that can reach the loopback Discord, and nothing else."""

import os
import sys


def refuse_other_hosts(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo"):
        host = arguments[0] if event == "socket.getaddrinfo" else arguments[1][0]
        if host != "127.0.0.1":
            raise PermissionError(f"{host} is not the loopback Discord")


def main():
    import discord
    import yarl

    from bugbox.__main__ import main as bugbox

    sys.addaudithook(refuse_other_hosts)
    address = f"127.0.0.1:{os.environ['LOOPBACK_PORT']}"
    discord.http.Route.BASE = discord.Asset.BASE = f"http://{address}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
    if tick := os.environ.get("LOOPBACK_TICK"):
        from bugbox.sessions import uptime

        uptime.TICK_SECONDS = float(tick)
    if look := os.environ.get("LOOPBACK_LOOK"):
        from bugbox.bot.cli import housekeeping

        housekeeping.LOOK_SECONDS = float(look)
    if os.environ.get("LOOPBACK_COLD"):
        from bugbox.bot.client import Bugbox

        Bugbox.warm_up = lambda _bot: None
    bugbox()


if __name__ == "__main__":
    main()
