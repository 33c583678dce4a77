"""Past answers, taken from a URL or a file and stored."""

from typing import NamedTuple
from urllib.parse import urlsplit

from ..errors import WordleError, error_location, option_named
from ..reading.lists.formats import open_list
from ..reading.lists.past import PastAnswers, by_number, read_past
from ..reading.text import Source, decode
from ..rules.alphabet import USUAL_LENGTH, Alphabet
from ..rules.days import Day, date_of, today
from ..wording import counted
from ..words.english import past_answers
from ..words.loading import default_list
from . import Home, answers
from .answers import STALE_AFTER
from .download import download, is_address

DEFAULT_SOURCE = (
    "https://raw.githubusercontent.com/willray73-sys/wordle-words/main/public/used_dated.json"
)
SECOND_SOURCE = "https://raw.githubusercontent.com/eithan/wordlelist/main/answers.txt"
_DAYS_AHEAD = 1000  # A number that lies further in the future is no puzzle's.


class Updated(NamedTuple):
    added: int
    changed: int
    through: Day | None
    notices: list[str]

    @property
    def text(self) -> str:
        changed = f", and corrected {counted(self.changed, 'day')}" if self.changed else ""
        through = "" if self.through is None else f" They run through {date_of(self.through)}."
        return f"Added {counted(self.added, 'past answer')}{changed}.{through}"


def host_of(place: str) -> str:
    """Who would be asked, for a question of consent."""
    place = place or DEFAULT_SOURCE
    try:
        return urlsplit(place).hostname or place
    except ValueError:
        return place


def update(home: Home, place: str = "", before: Day | None = None) -> Updated:
    """Store the answers from before today. On any error, nothing changes."""
    found, notices = _read(place) if place else _read_the_usual_sources()
    end = today() if before is None else min(before, today())
    added, changed = answers.put(home, {day: word for day, word in found.items() if day < end})
    return Updated(added, changed, answers.last_day(home), notices)


def _read_the_usual_sources() -> tuple[dict[Day, str], list[str]]:
    found: dict[Day, str] = {}
    notices: list[str] = []
    failures: list[str] = []
    for place in (DEFAULT_SOURCE, SECOND_SOURCE):
        try:
            more, remarks = _read(place)
        except WordleError as error:
            failures.append(str(error))
            continue
        found, notices = found | more, notices + remarks
        if max(found) >= today() - STALE_AFTER:
            break
    if not found:
        raise WordleError("; and ".join(failures))
    return found, failures + notices


def _read(place: str) -> tuple[dict[Day, str], list[str]]:
    remote = is_address(place)
    if "://" in place and not remote:
        raise WordleError("a source is a file, or an http or https address", place)
    source = decode(download(place), place) if remote else open_list(place)
    past = _with_days(source)
    dated = [answer for answer in past.dated if answer not in past.replaced]
    undated, notices = past.undated, list(past.notices)
    if remote and (undated or past.not_words):
        raise source.error("some entries are not a date and a word, so it may be cut off")
    accepted = set(open_list(default_list()).text.lower().split())
    if sum(word not in accepted for _, word in dated) * 4 > len(dated):
        raise source.error("these are not Wordle's answers: many are not in its word list")
    if undated:
        notices.append(f"{source.name}: skipped {counted(len(undated), 'word')} with no date")
    found = dict(dated)
    for day, word in dated:
        if found[day] != word and day < today():
            raise source.error(f"it gives two answers for {date_of(day)}")
    with error_location(source.name):
        notices += (f"{source.name}: {doubt}" for doubt in answers.check(found))
    return found, notices


def _with_days(source: Source) -> PastAnswers:
    """The list's answers, by their dates, or else by their puzzles' numbers."""
    past = read_past(source, Alphabet(), USUAL_LENGTH, strict=True)
    if past.dated:
        return past
    past = by_number(source, USUAL_LENGTH, dict(past_answers().dated))
    if not past.dated or max(past.dated)[0] > today() + _DAYS_AHEAD:
        cause = "it has no dates: update needs dates or puzzle numbers"
        raise source.error(f"{cause}, but {option_named('past')} takes any list")
    return past
