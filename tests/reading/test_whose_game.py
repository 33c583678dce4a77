"""A known group's games, written in every layout with all that gets in the way, and read back."""

import csv
import io
import json
from datetime import date
from random import Random

import pytest
from support import share, whatsapp

from wordle_helper.reading.logs.games import MAX_PLAYERS, read_log
from wordle_helper.reading.notation import Notation
from wordle_helper.reading.text import Source
from wordle_helper.rules.days import date_of

NAMES = ["Max", "Li Min", "Sam - Work", "Jo - Work", "April", "Zoë O'Neil", "李伟", "Best, Ann"]
TALK = ["lucky", "See you at 8:30 pm", 'It was "hard"', "4/6 is fine", "Nice\nwork", "👍"]
OPENINGS = {
    "android": "{when:%d/%m/%Y}, 08:10 - {name}: ",
    "iphone": "[{when:%m/%d/%y}, 8:10:05 PM] {name}: ",
    "discord": "[{when:%d.%m.%Y} 8.10] {name}\n",
    "imessage": "{when:%b %d, %Y}  7:10:04 AM\n{name}\n",
    "signal": "From: {name}\nType: incoming\nSent: {when:%a, %d %b %Y} 08:10:00 +0100\n\n",
    "irc": "[{when:%Y-%m-%d} 08:10] <{name}> ",
    "discord paste": "{name} — {when:%m/%d/%Y} 8:10 AM\n",
    "telegram paste": "{name}, [{when:%d.%m.%Y} 08:10]\n",
    "slack paste": "{name}  8:10 AM\n",
}


def known_games(rng):
    """The grids by name and day. No two of a day are alike."""
    games = {}
    for day in range(1400, 1406):
        for number, name in enumerate(NAMES):
            if day == 1400 or rng.random() < 0.8:
                rows = ["".join(rng.choices("gyb", k=4)) + "b" for _ in range(rng.randint(1, 6))]
                rows[0] = f"{number:05b}".translate(str.maketrans("01", "by"))
                games[name, day] = " ".join([*rows, "ggggg"][:6])
    return games


def messages_of(games, rng):
    """The messages, and how many shares in them are nobody's game."""
    messages, extra = [], 0
    for (name, day), rows in games.items():
        text, when = share(day, rows), date.fromisoformat(date_of(day))
        other = rng.choice([n for n, then in games if then == day and n != name])
        noise = [
            (name, text),
            (other, text),
            (other, rng.choice(["Loved “{}”", "A adoré « {} »", "Gefällt „{}“"]).format(text)),
            (other, "> " + text.replace("\n", "\n> ") + "\nWow"),
            (other, f"{text.splitlines()[0]} is great!"),
            (name, share(day, "bbbbb ggggg").replace("2/6", "1/6")),
        ]
        noise = rng.sample(noise, rng.randint(0, 2))
        extra += len(noise)
        own = (name, rng.choice(["", "Phew ", "At last! "]) + text)
        talk = (rng.choice(NAMES), rng.choice(TALK))
        messages += [(when, *message) for message in (own, talk, *noise)]
    return messages, extra


def as_csv(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def chat(layout, messages):
    if layout == "telegram":
        listed = [
            {"date": f"{when}T08:10", "from": name, "from_id": NAMES.index(name) + 1, "text": text}
            for when, name, text in messages
        ]
        return json.dumps({"messages": listed})
    if layout == "discord csv":
        rows = [[NAMES.index(name), name, when, text] for when, name, text in messages]
        return as_csv([["AuthorID", "Author", "Date", "Content"], *rows])
    opening = OPENINGS[layout]
    messages = [m for m in messages if layout != "slack paste" or "8:30" not in m[2]]
    return "".join(
        f"{opening.format(when=when, name=name)}{text}\n" for when, name, text in messages
    )


def read(text):
    log = read_log(Source.of(text, "log"), Notation())
    assert len({(game.sender, game.day) for game in log.games}) == len(log.games)
    return {(g.sender, g.day): g.as_friends(g.sender, g.day) for g in log.games}, log.notices


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("layout", [*OPENINGS, "telegram", "discord csv"])
def test_a_chat_gives_exactly_its_games_and_counts_the_rest(layout, seed):
    rng = Random(seed)
    games = known_games(rng)
    messages, extra = messages_of(games, rng)
    found, notices = read(chat(layout, messages))
    assert {key: game.colours for key, game in found.items()} == games
    assert sum(int(notice.partition("left out ")[2].split()[0]) for notice in notices) == extra


def sheet(layout, games):
    def score(rows):
        return len(rows.split()) if rows.endswith("ggggg") else "X"

    if layout == "a column each":
        days = dict.fromkeys(day for _, day in games)
        rows = [[score(games[n, day]) if (n, day) in games else "" for n in NAMES] for day in days]
        best = [min(n for n in row if isinstance(n, int)) for row in rows]
        rows = [[date_of(d), *row, n] for d, row, n in zip(days, rows, best, strict=True)]
        return as_csv([["Date", *NAMES, "Best score"], *rows, ["Average", *[3.5] * len(NAMES)]])
    header, row = {
        "a row each": (["Player", "Date", "Guesses"], lambda n, d, r: [n, date_of(d), score(r)]),
        "solved": (
            ["WordleNumber", "Your name", "Tries", "Solved?"],
            lambda n, d, r: [d, n, len(r.split()), "no" if score(r) == "X" else "Yes"],
        ),
        "shares": (["Name", "Paste your result"], lambda n, d, r: [n, share(d, r)]),
    }[layout]
    return as_csv([header, *(row(*key, rows) for key, rows in games.items())])


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("layout", ["a column each", "a row each", "solved", "shares"])
def test_a_sheet_gives_exactly_its_games(layout, seed):
    games = known_games(Random(seed))
    found, notices = read(sheet(layout, games))
    assert {key: (game.turns, game.won) for key, game in found.items()} == {
        key: (len(rows.split()), rows.endswith("ggggg")) for key, rows in games.items()
    }
    assert len(notices) == 1 + (layout == "a column each")


def test_league_import_and_friends_agree(run, write):
    rng = Random(0)
    games = known_games(rng)
    path = write(chat("android", messages_of(games, rng)[0]))
    table = run("league", path, "--json").json
    imported = run("import", "--friends", path, "--json").json
    assert (imported["added"], imported["warnings"]) == (len(games), table["warnings"])
    assert run("league", "--json").json["players"] == table["players"]
    friends = run("--friends", path, "--puzzle", 1400, "--json", "--top", 0).json["friends"]
    assert friends
    assert all(" ".join(one["rows"]) == games[one["name"], 1400] for one in friends)


@pytest.mark.parametrize("score", ["Points", "Guesses"])
def test_several_peoples_scores_never_become_yours(run, score):
    text = f"Date,Kid,{score}\n2025-04-19,Nora,3\n2025-04-19,Ivo,3\n"
    assert set(read(text)[0]) == {("Nora", 1400), ("Ivo", 1400)}
    assert "pick one with --player" in run("import", "-", stdin=text).err


@pytest.mark.parametrize(
    "text",
    [
        "Date,Guesses,Streak\n2025-04-19,3,1\n2025-04-20,X,0\n",
        "Date,Guesses,Result\n2025-04-19,3,win\n2025-04-20,6,loss\n",
        "Date,Word,Result\n2025-04-19,inbox,3/6\n2025-04-20,patch,X/6\n",
        "Date,My score,Failed\n2025-04-19,3,FALSE\n2025-04-20,6,TRUE\n",
    ],
)
def test_a_sheet_of_ones_own(text):
    found, _ = read(text)
    assert [game[:4] for game in found.values()] == [("", 1400, 3, True), ("", 1401, 6, False)]


def test_namesakes_stay_apart_and_a_new_name_is_the_same_player():
    def message(sender_id, name, day):
        return {"from": name, "from_id": sender_id, "text": share(day, "ggggg")}

    listed = [message("u2", "Alex", 7), message("u1", "Al", 7), message("u1", "Alex", 8)]
    found, _ = read(json.dumps({"messages": listed}))
    assert set(found) == {("Alex (u2)", 7), ("Alex", 7), ("Alex", 8)}


def test_a_recaps_names_need_no_at_sign():
    recap = "Wordle APP — 04/{}/2025 8:00 AM\nHere are yesterday's results:\n{}\n"
    found, _ = read(
        recap.format(20, "3/6: Nora\n4/6: @Ivo B") + recap.format(21, "2/6: Ivo B Nora")
    )
    assert [game[:3] for game in found.values()][2:] == [("Ivo B", 1401, 2), ("Nora", 1401, 2)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("cut", [1, 2, 3])
def test_a_chat_that_is_cut_off_in_its_last_character(run, encoding, cut):
    text = whatsapp([("Nora", share(1400, "bbyby ggggg")), ("Ivo", "👏👏")]).rstrip()
    result = run("league", "-", "--json", stdin=text.encode(encoding)[:-cut])
    assert [player["name"] for player in result.json["players"]] == ["Nora"]


def test_the_limit_on_players(run):
    rows = [f"P{number},1400,3\n" for number in range(MAX_PLAYERS + 1)]
    assert "limit of 2,000" in run("league", "-", stdin="Name,Puzzle,Score\n" + "".join(rows)).err
