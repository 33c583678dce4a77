"""`update`, against a server on loopback. No test knows any other address."""

import http.client
import json
import ssl
import sys
import threading
import time
from datetime import date, timedelta
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer

import pytest

from wordle_helper.errors import WordleError
from wordle_helper.home import Home, answers, download, store, update
from wordle_helper.rules.days import date_of, today

DAYS = {-2: "abode", -1: "geode", 0: "gofer", 1: "oxide"}
GOOD = json.dumps(
    {"results": [{"date": date_of(today() + n), "number": 7, "word": w} for n, w in DAYS.items()]}
).encode()
REPLIES = {
    "/good": GOOD,
    "/sign-in": b"<!DOCTYPE html><html><body>Please sign in, guest</body></html>",
    "/half": GOOD[:-30],
    "/undated": b'["abode", "geode"]',
    "/foreign": b"date,word\n2025-01-01,apfel\n2025-01-02,wolke\n",
    "/cut-table": b"date,word\n2025-01-01,abode\n2025-01-0",
    "/no-date": b"date,word\n2026-01-01,abode\n,geode\n",
    "/largest": b" " * download.MAX_BYTES,
    "/huge": b" " * (download.MAX_BYTES + 1),
    "/empty": b"",
    "/stale": f"date,word\n{date_of(today() - 30)},gofer\n".encode(),
    "/second": "".join(
        f"# A list\n{w.upper()} {today() + n} {date.today() + timedelta(n):%m/%d/%y}{'@' * n}\n"
        for n, w in reversed(DAYS.items())
    ).encode(),
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        path = "/" + self.path.rpartition("/")[2]
        if path == "/slow":
            time.sleep(1)
        if path == "/drip":  # Each header comes within the time-out, but they never end.
            self.wfile.write(b"HTTP/1.0 200 OK\r\nX-Slow: ")
            while not self.server.closing.wait(0.02):
                self.wfile.write(b"x")
        if path == "/moved":  # With a body that never ends.
            self.wfile.write(b"HTTP/1.0 302 Found\r\nLocation: /good\r\n\r\n")
            while not self.server.closing.wait(0.02):
                self.wfile.write(b"x" * 1000)
        if path == "/endless":
            self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n")
            while not self.server.closing.wait(0.02):
                self.wfile.write(b"x")
        if path == "/raw":
            self.wfile.write(self.server.raw.encode())
            return
        if path == "/held":
            self.server.closing.wait()
        body = REPLIES.get(path, GOOD)
        self.send_response(404 if path == "/missing" else 200)
        self.send_header("Content-Length", str(len(body) + 9 * (path == "/short")))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def no_real_sources(monkeypatch, tmp_path):
    for name in ("DEFAULT_SOURCE", "SECOND_SOURCE"):
        monkeypatch.setattr(update, name, str(tmp_path / "missing"))


@pytest.fixture
def server():
    # An HTTPServer would look up its own name, which is slow on hosted Macs.
    with ThreadingTCPServer(("127.0.0.1", 0), Handler) as running:
        running.daemon_threads = True
        running.asked, running.url = [], f"http://127.0.0.1:{running.server_address[1]}"
        running.hung_up = threading.Event()
        running.handle_error = lambda *_: running.hung_up.set()
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        running.closing = threading.Event()
        yield running
        running.closing.set()
        running.shutdown()


def test_it_stores_only_days_before_today(run, server, home):
    result = run("update", f"{server.url}/good", "--json")
    assert (result.json["added"], result.json["through"]) == (2, date_of(today() - 1))
    assert not result.err
    assert run("update", f"{server.url}/good", "--json").json["added"] == 0
    assert run("used", "geode", "--json").json["dates"] == [date_of(today() - 1)]
    stored = b"".join(path.read_bytes() for path in home.iterdir())
    assert b"gofer" not in stored
    assert b"oxide" not in stored


def test_stored_answers_reorder_candidates_and_nothing_more(run, write):
    before = run("--green", "__ode").words
    run("update", write(GOOD))
    after = run("--green", "__ode").words
    assert after != before
    assert sorted(after) == sorted(before)
    assert run("used", "geode", "--no-past").status == 1


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("sign-in", "a web page"),
        ("half", "broken JSON"),
        ("short", "cut off"),
        ("cut-table", "cut off"),
        ("no-date", "cut off"),
        ("undated", "no dates"),
        ("foreign", "not Wordle's answers"),
        ("huge", "limit of 5 MiB"),
        ("empty", "no words"),
        ("missing", "answered 404"),
        ("slow", "timed out"),
        ("drip", "timed out"),
    ],
)
def test_a_bad_reply_changes_nothing(run, server, home, monkeypatch, path, cause):
    monkeypatch.setattr(download, "TIME_OUT", 0.2 if cause == "timed out" else 60)
    result = run("update", f"{server.url}/{path}")
    assert result.status == 2
    assert cause in result.err
    assert not home.exists()


def test_it_follows_the_proxy_setting(run, server, monkeypatch):
    monkeypatch.setenv("http_proxy", server.url)
    assert run("update", f"{server.url}/good").status == 0
    assert server.asked == [f"{server.url}/good"]  # Only a proxy is sent the whole address.


def test_the_prompts_fetch_only_if_asked_to_and_once_a_day(run, server):
    run("config", "update-source", f"{server.url}/good")
    assert "Past answers end on 2025-09-29" in run("-i").out
    assert not server.asked
    run("config", "daily-update", "on")
    assert "Added 2 past answers" in run("-i").out
    assert "Past answers end" not in run("-i").out
    assert run("--count").status == 0
    assert len(server.asked) == 1
    assert "Added 0" in run("-i", stdin="/update\n").out


def test_used_records_one_answer(run):
    assert run("used", "abode", "--json")[:2] == (
        1,
        '{"format": 1, "word": "abode", "used": false, "dates": []}\n',
    )
    assert run("used", "abode", "--on", "2026-01-05").status == 0
    assert "on 2026-01-05" in run("used", "ABODE").out
    assert run("used", "abode", "--date", "2026-01-05").status == 1
    assert "has not come yet" in run("used", "geode", "--on", date_of(today() + 1)).err


def test_dates_that_could_be_read_two_ways_are_refused(run, write):
    assert "day first or the month" in run("update", write("date,word\n01/02/2024,abode\n")).err
    run("update", write("date,word\n01/02/2024,abode\n13/02/2024,geode\n"))
    assert run("used", "abode", "--json").json["dates"] == ["2024-02-01"]


def test_a_redirects_body_is_not_read(run, server):
    assert run("update", f"{server.url}/moved", "--json").json["added"] == 2


@pytest.mark.parametrize(
    ("first", "second", "added"),
    [("good", "", 2), ("missing", "second", 2), ("stale", "second", 3), ("stale", "missing", 1)],
)
def test_the_second_source_is_for_when_the_first_fails_or_is_old(
    run, server, monkeypatch, first, second, added
):
    monkeypatch.setattr(update, "DEFAULT_SOURCE", f"{server.url}/{first}")
    monkeypatch.setattr(update, "SECOND_SOURCE", f"{server.url}/{second}")
    assert run("update", "--json").json["added"] == added
    assert server.asked == [f"/{path}" for path in (first, second) if path]


def failure_of(url):
    with pytest.raises(WordleError) as caught:
        download.download(url)
    assert caught.value.place == url
    return caught.value.cause


@pytest.fixture
def cause_given_for(server, monkeypatch):
    """What is said when connecting fails with an error."""

    def call(error):
        def connect(_):
            raise error

        monkeypatch.setattr(http.client.HTTPConnection, "connect", connect)
        return failure_of(server.url)

    return call


def test_an_untrusted_certificate_says_what_to_do(cause_given_for):
    cause = cause_given_for(ssl.SSLCertVerificationError())
    assert cause.startswith("its certificate is not trusted")
    assert "give its file to update" in cause
    assert ("SSL_CERT_FILE" in cause) == (sys.platform not in ("darwin", "win32"))


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (ConnectionRefusedError(111, "Refused"), "could not be fetched: Refused"),
        (OSError("no tunnel"), "could not be fetched: no tunnel"),
        (TimeoutError(), "timed out after 15 seconds"),
    ],
)
def test_a_failure_to_connect_is_told_in_words(cause_given_for, error, cause):
    assert cause_given_for(error) == cause


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ("HTTP/1.0 503 " + "Busy. " * 99, "the server answered 503 Busy. Busy."),
        ("Hello. " * 99, "could not be fetched: Hello. Hello."),
        ("HTTP/1.0 302 Found\r\nLocation: ftp://{}/good", "it redirects to something other than"),
    ],
    ids=["a long reason", "not HTTP", "a redirect to FTP"],
)
def test_a_strange_reply_is_told_in_one_short_line(server, monkeypatch, reply, cause):
    monkeypatch.setattr(download, "TIME_OUT", 5)
    server.raw = reply.format(server.url.removeprefix("http://")) + "\r\n\r\n"
    told = failure_of(f"{server.url}/raw")
    assert told.startswith(cause)
    assert len(told) < 130


def test_a_file_of_just_the_limit_is_fetched_whole(server):
    assert len(download.download(f"{server.url}/largest")) == 5 * 1024 * 1024


def test_a_download_that_is_given_up_hangs_up(server, monkeypatch):
    monkeypatch.setattr(download, "TIME_OUT", 0.2)
    assert failure_of(f"{server.url}/endless") == "timed out after 0.2 seconds"
    assert server.hung_up.wait(5)


def test_a_download_that_is_stuck_does_not_keep_the_program_from_ending(server, monkeypatch):
    monkeypatch.setattr(download, "TIME_OUT", 0.2)
    before = set(threading.enumerate())
    assert "timed out" in failure_of(f"{server.url}/drip")
    assert {thread for thread in threading.enumerate() if not thread.daemon} <= before


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("2021-06-19,rebut\n2021-06-20,sissy", "on 2021-06-19 was CIGAR, not REBUT"),
        ("2024-01-01,abode\n2024-01-02,geode\n2024-01-03,gauge", "ABODE, given for 2024-01-01"),
        ("2026-01-01,abode\n2026-01-01,geode", "two answers for 2026-01-01"),
    ],
)
def test_a_source_that_contradicts_what_is_known_is_refused(run, home, rows, cause):
    result = run("update", "-", stdin=f"date,word\n{rows}\n")
    assert result.status == 2
    assert cause in result.err
    assert not home.exists()


def test_a_later_source_corrects_an_earlier_one_and_a_game(run):
    run("import", "-", "--date", "2026-01-02", stdin="gauge ggggg")
    run("update", "-", stdin="2026-01-01,abode\n")
    with store.writing(Home.find()) as connection:  # As format 1 allowed.
        connection.execute("INSERT INTO answers SELECT day, 'geode' FROM answers")
    result = run("update", "-", "--json", stdin="2026-01-01,geode\n2026-01-02,gofer\n").json
    assert (result["added"], result["changed"]) == (1, 1)
    assert [run("used", word).status for word in ("abode", "gauge", "geode")] == [1, 1, 0]
    assert "corrected 1 day" in run("update", "-", stdin="2026-01-01,abode\n").out


def test_being_offline_costs_one_line(run, server):
    run("config", "update-source", f"{server.url}/missing")
    run("config", "daily-update", "on")
    result = run("-i", stdin="crane bbyby\n")
    assert result.out.count("could not be fetched") == 1
    assert not result.err
    assert "404" not in result.out
    assert "Past answers end" not in result.out


@pytest.fixture
def terminal():
    pytest.importorskip("pty")
    from tools.virtual_terminal import Terminal

    return Terminal


def test_the_daily_fetch_does_not_hold_up_the_prompt(run, server, terminal):
    run("config", "update-source", f"{server.url}/held")
    run("config", "daily-update", "on")
    game = terminal()
    game.type("crane bbyby\r", "55 likely words fit", prompt="row:")
    server.closing.set()
    assert game.finish("\x04") == 0
    assert "Added 2 past answers" in game.text


def test_it_asks_once_after_an_update_at_a_terminal(run, server, terminal):
    run("config", "update-source", f"{server.url}/good")
    assert "each day" not in run("update").out + run("-i", stdin="abode ggggg\nn\n").out
    asked = terminal("update")
    asked.wait_for("from 127.0.0.1", prompt="each day? (y/N):")
    assert asked.finish("y\r") == 0
    assert run("config", "daily-update").out == "on\n"
    again = terminal("update")
    assert again.finish() == 0
    assert "each day" not in again.text


def test_it_asks_once_at_the_end_of_a_game(run, server, terminal):
    run("config", "update-source", f"{server.url}/good")
    game = terminal()
    game.type("abode ggggg\r", prompt="journal? (Y/n):")
    game.type("n\r", prompt="each day? (y/N):")
    game.type("\r/new\rgeode ggggg\r", "G  E  O  D  E", prompt="Next:")
    assert game.finish("\x04") == 0
    assert not server.asked


@pytest.mark.parametrize(("age", "word"), [(7, "abode"), (8, "geode")])
def test_after_a_week_the_second_source_has_the_last_word(run, write, monkeypatch, age, word):
    day = date_of(today() - age)
    monkeypatch.setattr(update, "DEFAULT_SOURCE", str(write(f"{day},abode", "first")))
    monkeypatch.setattr(update, "SECOND_SOURCE", str(write(f"{day},geode", "second")))
    run("update")
    assert run("used", word, "--json").json["dates"] == [day]


def test_a_date_with_dots_has_its_day_first(run):
    assert run("update", "-", "--json", stdin="01.02.2026,abode").json["through"] == "2026-02-01"


@pytest.mark.parametrize(
    "text",
    [
        "BUTCH 325a 05/10/22\nGECKO 325b 05/10/22\nCANNY 323 05/08/22\nCIGAR 0 06/19/21",
        "CANNY 323 05/08/22\nGECKO 325b 05/10/22\nBUTCH 325a 05/10/22\nCIGAR 0 06/19/21",
        '{"323": "CANNY", "325": "GECKO"}',
        '[{"id": 9, "number": 323, "word": "canny"}, {"id": 4, "number": 325, "word": "gecko"}]',
        "My list\n\nPuzzle;Answer\n323;canny\n\n325;gecko\n",
        "CANNY 323\nBUTCH 325a\nGECKO 325b\n",
        "Puzzle,Answer\n323.0,canny\n325.0,gecko\n",
        "323. canny\n325. gecko\n",
    ],
)
def test_days_by_date_or_by_number_and_the_word_marked_b(run, write, home, text):
    assert run("update", write(text)).status == 0
    assert sorted(answers.known(Home.at(home))) == [(323, "canny"), (325, "gecko")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("BUTCH 325 05/10/22\nGECKO 325 05/10/22\nCIGAR 0 06/19/21", "two answers for 2022-05-10"),
        ("1 canny\n2 gecko\n", "the answer on 2021-06-20 was REBUT"),
        ("word,count\ncanny,323\ngecko,325\n", "it has no dates"),
        ("canny 323\ngecko 90000\n", "it has no dates"),
    ],
)
def test_other_numbers_are_not_taken_for_puzzles(run, write, text, cause):
    result = run("update", write(text))
    assert (result.status, cause in result.err) == (2, True)
