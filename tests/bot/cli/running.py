from click.testing import CliRunner

from bugbox.bot.cli.main import bugbox


def refusal(status, *arguments):
    """The command's one line. Tests put the word "secret" in whatever must not be printed."""
    result = CliRunner().invoke(bugbox, arguments, catch_exceptions=False)
    assert result.exit_code == status, result.output
    [line] = result.output.splitlines()
    assert "secret" not in line.replace("client secret", "")
    return line
