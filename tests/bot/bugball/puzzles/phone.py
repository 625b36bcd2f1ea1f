"""One person's private message, as it changes under their taps."""

import re

from bugbox.bot.chat.screen import GO
from tests.bot.club import check_limits, ids_of, labels_of, parts, shown, text_of

SOLUTION = ("Grom", "Tackle: out!", "Over the edge", "To the ball", "Score!")


class Phone:
    def __init__(self, club, who, opened, channel=None):
        self.club, self.who, self.channel, self._id = club, who, channel or club.channel, shown(opened).id
        assert shown(opened).ephemeral

    @classmethod
    async def puzzle(cls, club, who, channel=None):
        return cls(club, who, await club.slash(who, "puzzle", channel), channel)

    @property
    def message(self):
        [message] = [one for one in self.channel.history(viewer=self.who) if one.id == self._id]
        check_limits(message)
        return message

    @property
    def text(self):
        return text_of(self.message)

    def id_of(self, words):
        """Of the button with this id, or the first whose label holds these words, or else the first with this verb."""
        if words in ids_of(self.message):
            return words
        labelled = [part["custom_id"] for part in parts(self.message, 2) if words in (part.get("label") or "")]
        assert labelled or ids_of(self.message, words), (words, self.text, labels_of(self.message))
        return (labelled or ids_of(self.message, words))[0]

    async def tap(self, *labels):
        for words in labels:
            result = await self.club.tap(self.who, self.id_of(words), self.message)
        return result

    async def forge(self, custom_id):
        return await self.club.forge(self.who, custom_id, message=self.message, channel=self.channel)

    async def follow_words(self):
        """Tap the button that the lesson names, until it is solved. That button must be the only green one."""
        for _ in range(12):
            if "✅" in self.text:
                return
            [name] = re.findall(r"\*\*(.+?)\*\*", self.text.replace("\xa0", " "))
            [green] = [one for one in parts(self.message, 2) if one["style"] == GO.value]
            assert (green.get("label") or green["emoji"]["name"]).replace("\xa0", " ") == name
            await self.club.tap(self.who, green["custom_id"], self.message)
        raise AssertionError("the words lead nowhere")

    async def follow_hints(self):
        for _ in range(20):
            if not ids_of(self.message, "hint"):
                return
            await self.tap("hint")
            hinted = (one for one in parts(self.message, 2) if one.get("emoji", {}).get("name") == "💡")
            await self.tap(next(hinted, {"custom_id": "end_turn"})["custom_id"])
        raise AssertionError("the hints lead nowhere")
