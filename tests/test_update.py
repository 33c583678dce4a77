"""`update`, against a server on loopback. No test knows any other address."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from wordle_helper.home import update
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
    "/huge": b" " * (update.MAX_BYTES + 1),
    "/empty": b"",
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        path = "/" + self.path.rpartition("/")[2]
        if path == "/slow":
            time.sleep(1)
        body = REPLIES.get(path, GOOD)
        self.send_response(404 if path == "/missing" else 200)
        self.send_header("Content-Length", str(len(body) + 9 * (path == "/short")))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        running.asked, running.url = [], f"http://127.0.0.1:{running.server_port}"
        running.handle_error = lambda *_: None
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        yield running
        running.shutdown()


def test_it_stores_only_days_before_today(run, server, home):
    result = run("update", f"{server.url}/good", "--json")
    assert (result.json["added"], result.json["through"]) == (2, date_of(today() - 1))
    assert run("update", f"{server.url}/good", "--json").json["added"] == 0
    assert run("used", "geode", "--json").json["dates"] == [date_of(today() - 1)]
    stored = b"".join(path.read_bytes() for path in home.iterdir())
    assert b"gofer" not in stored and b"oxide" not in stored


def test_stored_answers_reorder_candidates_and_nothing_more(run, write):
    before = run("--green", "__ode").words
    run("update", write(GOOD))
    after = run("--green", "__ode").words
    assert after != before and sorted(after) == sorted(before)
    assert run("used", "geode", "--no-past").status == 1


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("sign-in", "a web page"),
        ("half", "broken JSON"),
        ("short", "cut off"),
        ("cut-table", "cut off"),
        ("undated", "no dates"),
        ("foreign", "not Wordle's answers"),
        ("huge", "limit of 5 MiB"),
        ("empty", "no words"),
        ("missing", "answered 404"),
        ("slow", "timed out"),
    ],
)
def test_a_bad_reply_changes_nothing(run, server, home, monkeypatch, path, cause):
    monkeypatch.setattr(update, "TIME_OUT", 0.2 if path == "slow" else 60)
    result = run("update", f"{server.url}/{path}")
    assert result.status == 2 and cause in result.err and not home.exists()


def test_it_follows_the_proxy_setting(run, server, monkeypatch):
    monkeypatch.setenv("http_proxy", server.url)
    assert run("update", f"{server.url}/good").status == 0
    assert server.asked == [f"{server.url}/good"]  # Only a proxy is sent the whole address.


def test_the_prompts_fetch_only_if_asked_to_and_once_a_day(run, server):
    run("config", "update-source", f"{server.url}/good")
    assert "Past answers end on 2025-09-29" in run("-i").out and not server.asked
    run("config", "daily-update", "on")
    assert "Added 2 past answers" in run("-i").out
    assert "Past answers end" not in run("-i").out and run("--count").status == 0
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
