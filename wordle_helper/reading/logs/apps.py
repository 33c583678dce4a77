r"""Each chat app's export as senders and texts, less what a sender only quotes or forwards.

>>> export = '{"messages": [{"from": "Nora", "text": ["Wordle ", {"text": "7 X/6"}]}]}'
>>> list(chat_in(Source.of(export)))
[Message(line=1, sender='Nora', text='Wordle 7 X/6', stamp='')]
"""

import json
import re
from collections.abc import Iterator
from typing import Any

from .. import chats
from ..chats import Message
from ..tables import Table, find_table, is_json, read_json
from ..text import Source, clean_name, tidy
from .recap import with_recaps_as_shares

KNOWN = (*(layout.name for layout in chats.LAYOUTS), "Telegram's JSON", "Discord's CSV")
_NOT_THEIR_OWN = re.compile(
    r"^ *>.*"  # A quotation.
    r"|\A\s*(?:Loved|Liked|Disliked|Laughed at|Emphasized|Questioned|Reacted .* to) [“\"](?s:.*)"
    r"|^\{Forwarded Message\}(?s:.*)",
    re.MULTILINE,
)


def chat_in(source: Source) -> Iterator[Message] | None:
    """None if the text is no chat."""
    head = source.head
    if is_json(head) and '"messages"' in head:
        messages = _telegram(source)
    elif table := table_of_messages(source):
        messages = _discord_csv(table)
    elif chats.layout_of(head):
        messages = chats.messages(source)
    else:
        return None
    return with_recaps_as_shares(map(_own_words, messages), source)


def table_of_messages(source: Source) -> Table | None:
    return find_table(source, lambda names, _: {"author", "content"} <= set(map(str.lower, names)))


def _own_words(message: Message) -> Message:
    if message.sender and _NOT_THEIR_OWN.search(message.text):
        return message._replace(text=_NOT_THEIR_OWN.sub("", message.text))
    return message


def _discord_csv(table: Table) -> Iterator[Message]:
    names = [name.lower() for name in table.names]
    for line, row in table.rows():
        cell = dict(zip(names, row, strict=False))
        sender = clean_name(cell.get("author", ""))
        yield Message(line, sender, cell.get("content", ""), cell.get("date", ""))


def _telegram(source: Source) -> Iterator[Message]:
    """A message's place is its number. Each is cut down as it is parsed, to save memory."""

    def cut_down(fields: dict[str, Any]) -> Any:
        if "messages" in fields:
            return fields
        parts = fields.get("text")
        parts = parts if isinstance(parts, list) else [parts]
        text = "".join(part for part in parts if isinstance(part, str))
        if not isinstance(sender := fields.get("from"), str):
            return text  # A styled part of a text; or a message from nobody.
        return sender if fields.get("forwarded_from", sender) == sender else "", text

    # With one emoji in it, Python would hold the whole text at four bytes a character.
    text = "".join(
        re.sub(r"[^\0-\x7f]+", lambda run: json.dumps(run[0])[1:-1], block)
        for block in source.blocks(whole_lines=False)
    )
    export = read_json(source, text, object_hook=cut_down)
    del text
    listed = export.get("messages") if isinstance(export, dict) else None
    if not isinstance(listed, list) or not any(isinstance(entry, tuple) for entry in listed):
        raise source.error("this JSON is not one Telegram chat: `messages` with `from` and `text`")
    for number, entry in enumerate(listed, 1):
        if isinstance(entry, tuple):
            yield Message(number, clean_name(entry[0]), tidy(entry[1]))


def names_every_sender(source: Source) -> bool:
    """An app does. A diary may have just a label before a heading or two."""
    return is_json(source.head) or chats.layout_of(source.head) != chats.NAME_BEFORE_HEADING
