r"""Each chat app's export as senders and texts, less what a sender only quotes or forwards.

>>> export = '{"messages": [{"from": "Nora", "text": ["Wordle ", {"text": "7 X/6"}]}]}'
>>> list(chat_in(Source.of(export), LeftOut()))
[Message(line=1, sender='Nora', text='Wordle 7 X/6', stamp='')]
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from .. import chats
from ..chats import Message
from ..columns import cell
from ..tables import Table, find_table, is_json, read_json
from ..text import Source, clean_name, tidy
from .left_out import LeftOut
from .quotes import has_a_heading, own_words
from .recap import with_recaps_as_shares

KNOWN = (*dict.fromkeys(one.name for one in chats.LAYOUTS), "Telegram's JSON", "Discord's CSV")


class _Entry(NamedTuple):
    """One message of an export that gives its senders ids. If it has no id, the name serves."""

    sender_id: str
    name: str
    text: str
    stamp: str


def chat_in(source: Source, left_out: LeftOut) -> Iterator[Message] | None:
    """The messages of a chat from any app, or None if the text is not a chat."""
    head = source.head
    if is_json(head) and '"messages"' in head:
        messages = _named_by_id(_telegram(source))
    elif table := table_of_messages(source):
        messages = _named_by_id(lambda: _discord_csv(table))
    elif chats.layout_of(head):
        messages = chats.messages(source)
    else:
        return None
    return with_recaps_as_shares(_less_quotes(messages, source, left_out), source, left_out)


def table_of_messages(source: Source) -> Table | None:
    return find_table(source, lambda names, _: {"author", "content"} <= set(map(str.lower, names)))


def _less_quotes(
    messages: Iterable[Message], source: Source, left_out: LeftOut
) -> Iterator[Message]:
    for message in messages:
        if "/" in message.text and message.sender:
            text, shares = own_words(message.text)
            reason = "quoted, forwarded or in a link's preview, and so not the sender's"
            left_out.add(source.place(message.line), "share", reason, shares)
            message = message._replace(text=text)
        yield message


def _named_by_id(entries: Callable[[], Iterable[tuple[int, _Entry]]]) -> Iterator[Message]:
    """The messages, with each sender under the name that they had at their last share.

    If several senders have one name, all but one get their id added to it.
    """
    latest = {e.sender_id: clean_name(e.name) for _, e in entries() if has_a_heading(e.text)}
    holders = {name: one for one, name in sorted(latest.items(), reverse=True)}
    for line, (sender_id, name, text, stamp) in entries():
        name = latest.get(sender_id) or clean_name(name)
        if sender_id and (holders.get(name, sender_id) != sender_id or not name):
            name = clean_name(f"{name} ({sender_id})")
        yield Message(line, name, tidy(text), stamp)


def _discord_csv(table: Table) -> Iterator[tuple[int, _Entry]]:
    columns = [table.column(name) for name in ("authorid", "author", "content", "date")]
    for line, row in table.rows():
        sender_id, name, text, stamp = (cell(row, column) for column in columns)
        yield line, _Entry(sender_id or name, name, text, stamp)


def _telegram(source: Source) -> Callable[[], Iterator[tuple[int, _Entry]]]:
    """The messages of Telegram's JSON export. Errors name a message by its number."""
    # With one emoji in it, Python would hold the whole text at four bytes a character.
    text = "".join(
        re.sub(r"[^\0-\x7f]+", lambda run: json.dumps(run[0])[1:-1], block)
        for block in source.blocks(whole_lines=False)
    )
    export = read_json(source, text, object_hook=_cut_down)
    listed = export.get("messages") if isinstance(export, dict) else None
    if not isinstance(listed, list) or not any(isinstance(entry, _Entry) for entry in listed):
        raise source.error("this JSON is not one Telegram chat: `messages` with `from` and `text`")
    return lambda: (pair for pair in enumerate(listed, 1) if isinstance(pair[1], _Entry))


def _cut_down(fields: dict[str, Any]) -> Any:
    """One of Telegram's objects, as it is parsed, less all that would only take memory."""
    if "messages" in fields:
        return fields
    parts = fields.get("text")
    parts = parts if isinstance(parts, list) else [parts]
    text = "".join(part for part in parts if isinstance(part, str))
    name = fields.get("from")
    sources = [
        (fields.get(f"forwarded_{key}", own), own)
        for key in ("from", "from_id")
        if (own := fields.get(key))
    ]
    is_forwarded = any(source != own for source, own in sources)
    if is_forwarded or "blockquote" in str(fields.get("type")):
        text = "\n> " + text.replace("\n", "\n> ") + "\n"
    sender_id = fields.get("from_id") or name
    if "from" not in fields or not isinstance(sender_id, str | int):
        return text  # A styled part of a text; or a message from nobody.
    stamp = str(fields.get("date", ""))[:10] if "/" in text else ""
    return _Entry(str(sender_id), name if isinstance(name, str) else "", text, stamp)


def names_every_sender(source: Source) -> bool:
    """Whether the text is an app's export, which names the sender of every message.

    A diary, by contrast, may have a name before only a few of its shares.
    """
    return is_json(source.head) or chats.layout_of(source.head) != chats.NAME_BEFORE_HEADING
