"""Chats and score sheets as apps and people save them. No game may go to the wrong person."""

import csv
import io
import json
import random
import zipfile

import pytest
from support import ROOT, share, whatsapp

from wordle_helper.reading.chats import Message
from wordle_helper.reading.clues import diary
from wordle_helper.reading.logs import files
from wordle_helper.reading.notation import Notation
from wordle_helper.reading.text import Source

IN_TWO, IN_THREE = share(1400, "bbyby ggggg"), share(1400, "bbbyb bybbb ggggg")
MESSAGES = [("Nora", IN_TWO), ("Ivo B", "Well done: lucky!"), ("Ivo B", IN_THREE)]
MEANS = {"Nora": 2, "Ivo B": 3}


def telegram(messages, **more):
    listed = [{"from": name, "text": [{"text": text[:3]}, text[3:]]} for name, text in messages]
    listed[-1] |= more
    return json.dumps({"name": "Tea", "messages": [{"type": "service", "text": ""}, *listed]})


def zipped(**members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.fixture
def means(run):
    def call(content):
        result = run("league", "-", "--json", stdin=content)
        assert result.status == 0, result.err
        return {player["name"]: player["mean"] for player in result.json["players"]}

    return call


@pytest.mark.parametrize(
    "opening",
    [
        "4/19/25, 8:10\u202fAM - {}: ",
        "\u200e[19.04.25, 08:10:05] {}: ",
        "[4/19/25, 8:10:05\u202fPM] ~\u202f{}: ",
        "19-04-2025 08:10 - {}: ",
        "2025-04-19, 8:10 a.m. - {}: ",
        "19.4.2025 klo 8.10 - {}: ",
        "[2025/4/19 上午8:10:05] {}: ",
        "2025. 4. 19. 오전 8:10 - {}: ",
        "19/4/25 8:10 da manhã - {}: ",
        "[08:10, 19/04/2025] {}: ",
        "[19/4 08:10] {}: ",
        "[4/19/2025 7:10 AM] {}\n",
        "[19-Apr-25 07:10 AM] {}\n",
        "Apr 19, 2025  7:10:04 AM (Read by you after 2 minutes)\n{}\n",
        "From: {}\nType: incoming\nSent: Sat, 19 Apr 2025 08:10:00 +0100\nReceived: soon\n\n",
    ],
)
def test_every_layout_gives_the_same_table(means, opening):
    text = whatsapp(MESSAGES, opening)
    assert means(text) == means(text.replace("\n", "\r\n").encode("utf-16")) == MEANS


def test_discords_csv_and_telegrams_json(means):
    table = io.StringIO()
    rows = [[len(name), name, "2025-04-19T08:10", text] for name, text in MESSAGES]
    csv.writer(table).writerows([["AuthorID", "Author", "Date", "Content"], *rows])
    assert means(table.getvalue()) == means(telegram(MESSAGES)) == MEANS


def test_what_is_quoted_or_forwarded_is_not_the_senders_game(means):
    quoted = "".join(f"> {line}\n" for line in IN_TWO.split("\n"))
    for text in (f"{quoted}Wow", f"Loved “{IN_TWO}”"):
        assert means(whatsapp([*MESSAGES, ("Pia", text)])) == MEANS
    assert means(telegram([*MESSAGES, ("Pia", IN_TWO)], forwarded_from="Nora")) == MEANS


def test_the_apps_own_notice_ends_a_message(means):
    text = whatsapp(MESSAGES) + f"19/04/2025, 08:12 - Pia joined\n{share(1401, 'ggggg')}\n"
    assert means(text) == MEANS


def test_a_message_cut_between_two_blocks_keeps_its_sender(means):
    opening = "Apr 19, 2025  7:10:04 AM\n{}\n"
    for size in range((1 << 17) - 40, (1 << 17) + 4, 4):
        start = whatsapp(MESSAGES[:2], opening)
        talk = "talk\n" * ((size - len(start)) // 5)
        assert means(start + talk + whatsapp([("Pia", IN_THREE)], opening)) == {"Nora": 2, "Pia": 3}


def test_an_unknown_layout_is_refused_with_the_known_ones(run):
    text = "".join(f"** {name} wrote **\n{text}\n" for name, text in MESSAGES)
    for command in (["league"], ["import", "--friends"], ["import", "--player", "Nora"]):
        result = run(*command, "-", stdin=text)
        assert result.status == 2
        assert "WhatsApp" in result.err
        assert "Telegram" in result.err


def test_a_zip_is_read_without_its_photos(means, write, run):
    data = zipped(**{"1.jpg": b"\xff\xd8", "notes.txt": "no", "_chat.txt": whatsapp(MESSAGES)})
    assert means(data) == MEANS
    assert "Nora" in run("league", write(data, "chat.zip")).out
    assert "damaged" in run("league", write(data[:-30], "cut.zip")).err


def test_a_zip_is_counted_as_it_unpacks(run, monkeypatch):
    monkeypatch.setattr(files, "MAX_LIST_BYTES", 2 << 20)
    result = run("league", "-", stdin=zipped(**{"_chat.txt": "a\n" * (2 << 20)}))
    assert result.status == 2
    assert "limit of 2 MiB" in result.err


@pytest.mark.parametrize(
    "sheet",
    [
        "Date,Nora,Ivo B\n2025-04-19,2,3\n",
        "Our scores\n\nDATE;Nora;Ivo B;Average\n19.04.2025;2/6;3/6;2,5\n;;;\nAverage;2;3;\n",
        '"",Date,User,Wordle,Guesses,Skill,Luck\n1,4/19/25,Nora,1400,2,90,9\n'
        "2,4/19/25,Ivo B,1400,3,1,2\n3,4/19/25,Ivo B,1400,3,1,2\n",
        'puzzle_number\tscore\tname\n"1,400"\t2\tNora\n1400\t3/6*\tIvo B\n',
        'puzzle,score,name\n"1,400",2,Nora\n"1,400",3,Ivo B\n',
        'Date,Nora,Ivo B\n"Apr 19, 2025",2,3\n',
        'Date,"Notes, if any",Nora,Ivo B\n2025-04-19,"a slow\nand hard\nstart",2,3\n',
        "Puzzle,Name,Score\n#1400,Nora,2\n1400,Ivo B,3\n",
        "# Our scores\nGuesses,Name,Puzzle\n2,Nora,#1400\n# Later, at tea\n3,Ivo B,#1400\n",
    ],
)
def test_score_sheets(means, sheet):
    assert means(sheet) == MEANS


def test_a_bad_score_names_its_row(run):
    result = run("league", "-", stdin="Date,Guesses\n2025-04-19,3\n2025-04-20,4\n2025-04-21,9\n")
    assert "won 2 of 2" in result.out
    assert "<stdin>:4: left out 1 game: it cannot be read: '9' is not a score" in result.err


def test_a_spreadsheets_error_is_no_comment(run):
    result = run("league", "-", stdin="Puzzle,Guesses\n7,3\n#REF!,4\n9,2\n")
    assert "won 2 of 2" in result.out
    assert "<stdin>:3: " in result.err
    assert "'#REF!'" in result.err


def test_a_players_name_may_hold_the_separator(means):
    assert means('Puzzle,"B, Ivo",Nora\n7,3,2\n') == {"B, Ivo": 3, "Nora": 2}


def workbook(last_cell):
    number, text = "<c><v>{}</v></c>", '<c t="inlineStr"><is><t>{}</t></is></c>'
    cells = ["".join(map(text.format, ["Date", "Nora", "Ivo B"]))]
    cells.append("".join(map(number.format, [45766, 2])) + last_cell)
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"

    def link(to, target):
        one = f'<Relationship Id="a" Type="{kind}/{to}" Target="{target}"/>'
        return f"<Relationships>{one}</Relationships>"

    parts = {
        "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
        "xl/workbook.xml": f'<workbook xmlns:r="{kind}"><sheets>'
        '<sheet name="S" sheetId="1" r:id="a"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/s.xml"),
        "xl/worksheets/s.xml": "<worksheet><sheetData>"
        + "".join(f"<row>{row}</row>" for row in cells)
        + "</sheetData></worksheet>",
    }
    return zipped(**parts)


def test_a_workbook(means):
    assert means(workbook("<c><f>1+2</f><v>3</v></c>")) == MEANS


@pytest.mark.parametrize(
    ("cell", "status", "cause"),
    [
        ('<c r="C2" t="e"><v>#DIV/0!</v></c>', 0, "'#DIV/0!' is not a score"),
        ('<c r="C2"><f>B2+1</f><v /></c>', 0, "'=B2+1' is not a score"),
        ('<c r="XFD1048576"><v>1</v></c>', 2, "a stray cell"),
        ('<c r="Z300000"><v>1</v></c>', 2, "a stray cell"),
        ('<c r="C2" t="s"><v>99999</v></c><c', 2, "this workbook cannot be read"),
    ],
)
def test_a_workbooks_cell_that_cannot_be_read_is_named(run, cell, status, cause):
    result = run("league", "-", stdin=workbook(cell))
    assert result.status == status
    assert cause in result.err


def test_only_names_days_and_colours_are_kept(run, home):
    chat = whatsapp([*MESSAGES, ("Nora", f"{share(1401, 'bbyby ggggg')}\nmy secret is safe")])
    assert run("import", "--friends", "-", "--json", stdin=chat).json["added"] == 3
    assert run("stats", "--json").json["games"] == 0
    for file in filter(lambda path: path.is_file(), home.rglob("*")):
        assert b"secret" not in file.read_bytes()
        assert b"lucky" not in file.read_bytes()
    assert run("forget", "--player", "nora", "--json").json["removed"] == 2
    assert [player["name"] for player in run("league", "--json").json["players"]] == ["Ivo B"]


def test_forgetting_a_friend_leaves_the_others(run):
    chat = whatsapp((name, share(7, "bbyby ggggg")) for name in ("Ivo", "Nora", "Nora B", "Pia"))
    run("import", "--friends", "-", stdin=chat)
    assert run("forget", "--player", "Nora", "--json").json["removed"] == 1
    left = {player["name"] for player in run("league", "--json").json["players"]}
    assert left == {"Ivo", "Nora B", "Pia"}


def test_one_senders_games_go_to_the_journal(run):
    run("import", "--friends", "--player", "Nora", "-", stdin=whatsapp(MESSAGES))
    assert run("stats", "--json").json["games"] == 1
    assert [player["name"] for player in run("league", "--json").json["players"]] == [
        "You",
        "Ivo B",
    ]


def test_names_stay_text(run, monkeypatch, tmp_path):
    names = ["R'); DROP TABLE games;--", "\x1b[2J<b>", 'a "b" # c\ndate: 2020', "=1+1", "🟩 Zoë"]
    run("import", "--friends", "-", stdin=telegram([(name, IN_TWO) for name in names]))
    before, export = run("league", "--json").json, run("export").out
    assert len(before["players"]) == len(names)
    assert "\x1b" not in run("league").out + export
    monkeypatch.setenv("WORDLE_HELPER_HOME", str(tmp_path / "other"))
    run("import", "-", stdin=export)
    assert run("league", "--json").json == before
    assert run("stats", "--json").json["games"] == 0


def test_a_recap_is_for_the_day_before(run):
    recap = "Wordle APP — 04/20/2025 8:00 AM\nHere are yesterday's results:\n3/6: @Nora\n"
    assert "2025-04-19 to 2025-04-19" in run("league", "-", stdin=recap).out


def test_a_name_in_another_case_is_the_same_player_of_a_sheet(means):
    assert means("Puzzle,Name,Score\n7,Nora,2\n8,NORA,4\n") == {"Nora": 3}


def test_a_players_column_is_never_left_out_in_silence(run):
    result = run("league", "-", stdin="Puzzle,Nora,Ivo\n7,3,4\n8,4,oops\n")
    assert "did not use 'Ivo'" in result.err


def test_an_unknown_table_is_refused_with_the_known_layouts(run):
    assert "score sheets" in run("league", "-", stdin="Rank,Team\n1,Reds\n").err


@pytest.mark.parametrize(("old", "new"), [(" ", "\xa0"), ("\n", "  \n")])
@pytest.mark.parametrize(
    "name",
    ["discord_export", "discord_recap", "imessage_export", "signal_export", "whatsapp_spanish"],
)
def test_other_spacing_gives_the_same_table(run, name, old, new):
    chat = (ROOT / f"tests/cases/files/{name}.txt").read_text("utf-8")
    table = run("league", "-", "--json", stdin=chat).json
    assert table["players"]
    assert run("league", "-", "--json", stdin=chat.replace(old, new)).json == table


def test_discords_header_in_any_case(means):
    assert means(f'AUTHOR,date,Content\nNora,2025-04-19,"{IN_TWO}"\n') == {"Nora": 2}


def test_an_export_is_utf_8_in_any_locale(run, process, monkeypatch):
    run("import", "--friends", "-", stdin=whatsapp([("Zoë", IN_TWO)]))
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    for name, value in {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}.items():
        monkeypatch.setenv(name, value)
    assert "🟩" in (export := run("export").out)
    assert process("export", encoding="utf-8").out == export


def test_plain_shares_are_read_as_the_full_reader_reads_them(monkeypatch):
    rng, messages = random.Random(0), []
    for line in range(400):
        score = rng.choice("123456X")
        count = rng.choice([6 if score == "X" else int(score)] * 5 + [2])
        rows = ["".join(rng.choices("🟩🟨⬛⬜", k=5)) for _ in range(count)]
        number = rng.choice(["{:,}", "{}"]).format(rng.randrange(2500))
        heading = f"Wordle {number} {score}/6{rng.choice(['', '*'])}"
        text = heading + "\n" * rng.randint(1, 2) + "\n".join(rows) + "\n" * rng.randrange(3)
        messages.append(Message(line * 12, rng.choice("ABC"), text, f"stamp {line}"))
    source = Source.of("", "chat.txt")
    assert sum(bool(diary.plain_share(message, source)) for message in messages) > 300
    quick = diary.read_messages(messages, source, Notation())
    monkeypatch.setattr(diary, "plain_share", lambda *_: None)
    assert quick == diary.read_messages(messages, source, Notation())
