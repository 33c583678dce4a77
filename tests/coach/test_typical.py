"""The simulated player whose games give drills."""

from random import Random

from wordle_helper.coach.typical import typical_game
from wordle_helper.words.dictionary import Dictionary


def equally_likely(words, **more):
    return Dictionary(tuple(words.split()), dict.fromkeys(words.split(), 1), **more)


def games(dictionary):
    return [typical_game(dictionary, Random(seed)) for seed in range(30)]


def test_a_typical_player_stops_at_a_win_or_after_six_guesses():
    played = games(equally_likely("eight fight light might night right sight tight"))
    assert not any(row.won for rows in played for row in rows[:-1])
    assert {len(rows) for rows in played if not rows[-1].won} == {6}
    assert max(map(len, played)) == 6
    assert all(len(set(rows)) == len(rows) for rows in played)


def test_a_typical_player_knows_no_rare_word_and_plays_no_offensive_one(english):
    dictionary = equally_likely("batch natch bitch hatch", english=english.english)
    assert {row.guess for rows in games(dictionary) for row in rows} == {"batch", "hatch"}
    assert all(rows[-1].won for rows in games(dictionary))


def test_the_answer_the_opener_and_the_later_guesses_each_follow_their_own_weights():
    dictionary = equally_likely("batch hatch latch")
    seldom = dict.fromkeys(dictionary.guesses, 1e-9)
    dictionary.opener_pulls, dictionary.pulls, dictionary.weights = (
        seldom | {word: 1} for word in dictionary.guesses
    )
    assert {tuple(row.guess for row in rows) for rows in games(dictionary)} == {dictionary.guesses}
