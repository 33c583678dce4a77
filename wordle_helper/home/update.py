"""Past answers fetched from a URL or a file. This is the program's only use of the network."""

import http.client
import time
import urllib.error
import urllib.request
from typing import NamedTuple

from ..errors import WordleError, error_location
from ..reading.lists.formats import open_list
from ..reading.lists.past import read_past
from ..reading.text import Source, decode
from ..rules.alphabet import USUAL_LENGTH, Alphabet
from ..rules.days import Day, date_of, today
from ..wording import counted
from ..words.loading import default_list
from . import answers

DEFAULT_SOURCE = (
    "https://raw.githubusercontent.com/willray73-sys/wordle-words/main/public/used_dated.json"
)
MAX_BYTES = 5 << 20
TIME_OUT = 15  # Seconds that the server may be silent, or may take over the whole reply.


class Updated(NamedTuple):
    added: int
    through: Day | None
    notices: list[str]

    @property
    def text(self) -> str:
        through = "" if self.through is None else f" They run through {date_of(self.through)}."
        return f"Added {counted(self.added, 'past answer')}.{through}"


def update(place: str, before: Day | None = None, time_out: float = 0) -> Updated:
    """Store the answers from before today. On any error, nothing changes."""
    remote = place.lower().startswith(("http://", "https://"))
    if "://" in place and not remote:
        raise WordleError("a source is a file, or an http or https address", place)
    source = _download(place, time_out or TIME_OUT) if remote else open_list(place)
    dated, undated, remarks, not_words = read_past(source, Alphabet(), USUAL_LENGTH, strict=True)
    notices = list(remarks)
    if not dated:
        raise source.error("it has no dates: update takes dates and answers, and --past any list")
    if remote and (undated or not_words):
        raise source.error("some entries are not a date and a word, so it may be cut off")
    accepted = set(open_list(default_list()).text.lower().split())
    if sum(word not in accepted for _, word in dated) * 4 > len(dated):
        raise source.error("these are not Wordle's answers: many are not in its word list")
    if undated:
        notices.append(f"{source.name}: skipped {counted(len(undated), 'word')} with no date")
    end = today() if before is None else min(before, today())
    added = answers.add({answer for answer in dated if answer[0] < end})
    return Updated(added, answers.last_day(), notices)


def _download(url: str, time_out: float) -> Source:
    """urllib follows the usual proxy settings, such as `https_proxy` and `no_proxy`."""
    deadline, data = time.monotonic() + time_out, bytearray()
    with error_location(url):
        try:
            request = urllib.request.Request(url, headers={"User-Agent": "wordle-helper"})
            with urllib.request.build_opener().open(request, timeout=time_out) as reply:
                while block := reply.read1(1 << 16):
                    data += block
                    if len(data) > MAX_BYTES:
                        raise WordleError(f"larger than the limit of {MAX_BYTES >> 20} MiB")
                    if time.monotonic() > deadline:
                        raise TimeoutError
                if getattr(reply, "length", None):
                    raise http.client.IncompleteRead(b"")
        except urllib.error.HTTPError as error:
            raise WordleError(f"the server answered {error.code} {error.reason}") from None
        except http.client.IncompleteRead:
            raise WordleError("the reply was cut off") from None
        except (OSError, ValueError, http.client.HTTPException) as error:
            reason = getattr(error, "reason", error)
            if isinstance(reason, TimeoutError):
                raise WordleError(f"timed out after {time_out:g} seconds") from None
            detail = getattr(reason, "strerror", None) or reason
            raise WordleError(f"could not be fetched: {str(detail)[:100]}") from None
    return decode(bytes(data), url)
