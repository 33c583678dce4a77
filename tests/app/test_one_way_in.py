"""A finished game is settled, kept and graded alike, by whichever way it comes."""

import random

import pytest
import slow
from core import Player, enter, settle
from support import WON

from benchmarks.accounts import from_the_keyboard
from wordle_helper import WordleError
from wordle_helper.app import grading, keeping, past, reviews, told
from wordle_helper.app.settling import Question, Settler, Topic
from wordle_helper.home import answers, journal
from wordle_helper.reading.text import Source
from wordle_helper.rules.clues import Row
from wordle_helper.rules.days import date_of, today
from wordle_helper.rules.result import Verdict

TRAP = "slate brain wrack frack track crack"


def first_step(player, words, answer=(), **options):
    setup = player.setup(**options)
    return Settler(setup.lexicon).settle(told.in_words(setup, [words], answer))


def offer(player, words, answer=(), **options):
    game = first_step(player, words, answer, **options)
    return keeping.offer_after_review(player.setup(**options), game)


def record(player, word, day):
    past.record_answer(player.home, player.setup().lexicon, word, day)


def test_a_last_guess_is_asked_about_even_if_it_was_a_recent_answer(player):
    record(player, "crack", today() - 5)
    question = first_step(player, TRAP)
    assert question.topic is Topic.LAST_WORD
    with pytest.raises(WordleError, match="y or n"):
        question.with_reply("")
    assert settle(player.setup(), question.told, "y").day == today() - 5
    lost = settle(player.setup(), question.told, "n", "drack")
    assert (lost.result.verdict, lost.day) == (Verdict.LOST, None)


def test_the_answer_of_a_given_day_settles_a_last_guess(player):
    record(player, "crack", today() - 5)
    assert first_step(player, TRAP, day=today() - 5).result.won


def test_a_word_past_the_last_guess_is_only_the_answer(player):
    game = first_step(player, f"{TRAP} drack")
    assert (game.result.verdict, len(game.game.turns), game.answers) == (
        Verdict.LOST,
        6,
        ("drack",),
    )


@pytest.mark.parametrize(("days_ago", "is_known"), [(0, True), (59, True), (60, False)])
def test_only_a_recent_answer_shows_the_day(player, days_ago, is_known):
    record(player, "grill", today() - days_ago)
    assert first_step(player, "stare grill").day == (today() - days_ago if is_known else None)


def test_a_game_keeps_its_own_answer_once_todays_is_kept(player):
    answers.put(
        player.home,
        dict.fromkeys(range(today()), "cigar"),
    )
    todays = offer(player, "slate abbey")
    assert offer(player, "slate krill").is_the_only_day
    assert (todays.game.day, todays.is_the_only_day) == (today(), False)  # It is an old answer.
    todays.accept()
    game = first_step(player, "slate caper wager")
    assert (game.answers, game.result.won, game.day) == (("wager",), True, None)
    assert offer(player, "slate caper wager") is None
    assert offer(player, "slate abbey") is None


def test_a_loss_that_was_filed_under_its_last_words_day_moves_to_today(player):
    record(player, "crack", today() - 5)
    offer(player, TRAP, ["crack"]).accept()
    offer(player, TRAP, ["drack"]).accept(replace=True)
    assert [(g.day, g.won, g.answer) for g in journal.games(player.home)] == [(today(), 0, "drack")]


def test_a_game_that_was_kept_too_soon_can_be_replaced(player):
    offer(player, "slate crony").accept()
    with pytest.raises(WordleError, match=r"stored for .* is CRONY"):
        first_step(player, "slate crony mower", day=today())
    offer(player, "slate crony mower").accept(replace=True)
    assert player.stats().histogram == {3: 1}


def test_a_game_against_its_days_answer_gets_a_notice(player):
    assert "was CIGAR" in offer(player, "slate crony", ["crony"], day=0).contradiction
    assert "was CIGAR" in player.add(WON, day=0).notices[0]


def test_an_unfinished_game_is_not_offered_and_gets_no_stored_answer(player):
    assert offer(player, "stare grill", day=0) is None
    with pytest.raises(WordleError, match="no row is all green"):
        player.review("stare bbyyb", day=0)


def test_a_game_with_an_illegal_row_is_not_kept_as_one_of_hard_mode(player):
    assert offer(player, "crane kebab abbey", day=1700, rules={"hard": True}).game.hard
    kept = offer(player, "crane moist abbey", day=1700, rules={"hard": True})
    assert not kept.game.hard
    assert "not legal in hard mode" in kept.notices[0]


def test_a_review_adds_no_word_to_the_journal_unasked(player):
    player.add("Wordle 1,700 3/6")
    player.review(WON, day=1700)
    assert "crane" not in player.export()


OPTIONS = [{}, {"ban": ["slate,stare"]}, {"overrides": {"vocabulary": "all"}}]
OPTIONS += [{"lists": {"wordles_past": False}}]


def made_up_game(rng, known, verdict):
    """An answer, and guesses that end so. Most of them fit the clues, as people's do."""
    answer, guesses, words = rng.choice(known), [], known
    misses = {Verdict.WON: rng.choice([2, 3, 5]), Verdict.LOST: 6, Verdict.UNFINISHED: 3}[verdict]
    while len(guesses) < misses:
        if (guess := rng.choice(words if words[1:] else known)) not in (answer, *guesses):
            guesses.append(guess)
            words = Row(guess, slow.colours(guess, answer)).candidates(words)
    return answer, guesses + [answer] * (verdict is Verdict.WON)


class TrueGame:
    """One game, and a player who brings it in by each way and answers questions truthfully."""

    def __init__(self, rng, known, verdict):
        self.rng, self.verdict, self.day = rng, verdict, rng.randrange(1600, 1900)
        self.answer, self.guesses = made_up_game(rng, known, verdict)
        self.rows = [Row(guess, slow.colours(guess, self.answer)) for guess in self.guesses]
        self.text = "".join(f"{guess} {colours}\n" for guess, colours in self.rows)

    def reply_to(self, question):
        if question.topic is Topic.LAST_WORD:
            return "y" if self.verdict is Verdict.WON else "n"
        return self.answer if question.topic is Topic.ANSWER else " ".join(self.guesses)

    def settle_keep_and_grade(self, setup, given):
        settler = Settler(setup.lexicon)
        while isinstance(step := settler.settle(given), Question):
            given = step.with_reply(self.reply_to(step))
        if offered := keeping.offer_after_review(setup, step):
            offered.accept()
            grading.grade(setup, [(step, reviews.review_game(setup, step))])

    def as_words(self, player, options):
        setup = player.setup(day=self.day, **options)
        named = [self.answer] if self.verdict is Verdict.UNFINISHED else []
        self.settle_keep_and_grade(setup, told.in_words(setup, self.guesses, named))

    def as_a_file(self, player, options):
        setup = player.setup(day=self.day, **options)
        documents = [Source.of(self.text, "game")]
        self.settle_keep_and_grade(setup, told.in_documents(setup, documents, (), lambda r, *_: r))

    def as_rounds(self, player, options):
        session = player.game(at_the_prompts=True, day=self.day, **options)
        for made in range(1, len(self.rows) + 1):
            if made == len(self.rows) and self.verdict is Verdict.WON:
                enter(session, f"{self.answer} ggggg")
            elif made >= len(self.rows) - 1 or self.rng.random() < 0.6:
                enter(session, "|".join(from_the_keyboard(self.rows[:made])))
        if self.verdict is Verdict.LOST:
            session.give_up()
        self.settle_keep_and_grade(session.setup, told.at_the_prompts(session))

    def as_an_import(self, player, options):
        text = f"date: {date_of(self.day)}\n{self.text}answer: {self.answer}\n"
        if self.verdict is Verdict.UNFINISHED:
            with pytest.raises(WordleError, match="not finished"):
                player.add(text)
        else:
            player.add(text)
            player.review(text, **options)


@pytest.mark.parametrize("verdict", Verdict)
@pytest.mark.parametrize("seed", range(2))
def test_one_true_game_is_stored_the_same_by_every_way(player, english, tmp_path, verdict, seed):
    rng = random.Random(f"{seed} {verdict.value}")
    game = TrueGame(rng, sorted(english.english.originals), verdict)
    ways = [game.as_words, game.as_a_file, game.as_rounds, game.as_an_import]
    stored = []
    for number, (way, options) in enumerate(zip(ways, rng.sample(OPTIONS, 4), strict=True)):
        way(somebody := Player(tmp_path / str(number)), options)
        stored.append(journal.games(somebody.home))
    assert stored == [stored[0]] * len(ways)
    facts = [(g.day, g.guesses.split(), g.won, g.answer, g.skill is None) for g in stored[0]]
    truth = game.day, game.guesses, verdict is Verdict.WON, game.answer, False
    assert facts == ([] if verdict is Verdict.UNFINISHED else [truth])
