"""The entry point. Worker processes import this module too, so it imports nothing by itself."""


def main() -> None:
    try:
        from bugbox.bot.cli.main import bugbox
    except KeyboardInterrupt:
        raise SystemExit("Aborted!") from None

    bugbox(prog_name="bugbox")


if __name__ == "__main__":
    main()
