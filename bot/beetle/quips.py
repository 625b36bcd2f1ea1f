"""What is said of a roll that drew nothing. Each line names nobody, and fits one line of a phone's small print."""

from bugbox.games.beetle.parts import Miss, Part, PartTable
from bugbox.language import _, ngettext

LONG_WAIT = 6


def of_a_miss(table: PartTable, face: int, miss: Miss, count: int) -> str:
    """`count` is how many rolls the sheet has had, which varies the joke."""
    part = table.part(face)
    if part is None:
        jokes = (
            _("🦗 Nothing. A cricket chirps."),
            _("😴 The die was having a nap."),
            _("👻 You drew an invisible hat."),
            _("🍃 A leaf blows across the paper."),
        )
        return jokes[count % len(jokes)]
    return _one_too_many(part, count) if miss is Miss.COMPLETE else _too_early(part, count)


def _too_early(part: Part, count: int) -> str:
    jokes = {
        Part.HEAD: (_("🎈 A head with no body. It floated off."), _("🙃 A head popped in. Nobody home!")),
        Part.LEG: (_("🦵 A leg came early, and hopped off."), _("🧦 A leg! It went to look for a body.")),
        Part.EYE: (_("👀 An eye looked in, and rolled away."), _("😉 An eye winks. It'll be back.")),
        Part.ANTENNA: (_("📡 An antenna, but no signal yet."), _("🐜 An ant borrowed that antenna.")),
        Part.WING: (_("🦋 A wing flew off without you."),),
        Part.TAIL: (_("🐕 A tail, with nobody to wag it."),),
    }[part]
    return jokes[count % len(jokes)]


def _one_too_many(part: Part, count: int) -> str:
    jokes = {
        Part.BODY: (_("🧳 A spare body? No room to pack it."), _("🥔 Another body? No, just a potato.")),
        Part.HEAD: (_("🗣️ Two heads would only argue."), _("🎩 A second head needs a second hat.")),
        Part.LEG: (_("🕷️ Any more legs, and it's a spider."), _("👟 Seven legs? Think of the shoes!")),
        Part.EYE: (_("👽 Three eyes is for Martians."), _("👓 No glasses would fit three eyes.")),
        Part.ANTENNA: (_("📺 A third antenna? It's not a telly."),),
        Part.WING: (_("🚁 Three wings would fly in circles."),),
        Part.TAIL: (_("🪢 Two tails would get in a knot."),),
    }[part]
    return jokes[count % len(jokes)]


def of_a_long_wait(table: PartTable, count: int) -> str:
    """For a sheet that has had `count` rolls, at least `LONG_WAIT`, and no body."""
    teases = (
        ngettext("🐌 {count} roll, and still no {face}.", "🐌 {count} rolls, and still no {face}.", count),
        ngettext("🔍 {count} roll! Has this die got a {face}?", "🔍 {count} rolls! Has this die got a {face}?", count),
        ngettext("🏖️ {count} roll. The {face} is on holiday.", "🏖️ {count} rolls. The {face} is on holiday.", count),
        ngettext("🕸️ {count} roll. A spider has moved in.", "🕸️ {count} rolls. A spider has moved in.", count),
        ngettext("🌱 {count} roll. The pencil has sprouted.", "🌱 {count} rolls. The pencil has sprouted.", count),
        ngettext("🏛️ {count} roll. That sheet is an antique.", "🏛️ {count} rolls. That sheet is an antique.", count),
    )
    return teases[(count - LONG_WAIT) // 2 % len(teases)].format(count=count, face=table.face(Part.BODY))


def of_empty_sheets(table: PartTable, count: int) -> str:
    """For a room in which `count` players have no body yet."""
    return ngettext(
        "🥚 {count} egg still waits for a {face}.", "🥚 {count} eggs still wait for a {face}.", count
    ).format(count=count, face=table.face(Part.BODY))
