"""The advice in sentences: which word to play, and why."""

from ...advice import OWN_OPENER, Advice
from ...advice.suggestion import Suggestion
from ...app.position import Position
from ...wording import either, listed, percent
from ..layout import Block, bold
from ..screen import Screen
from .position import Pointers, notices

# The margin for "Also good": a number of guesses, or without a look-ahead, a fraction of the
# expected words left.
_NEARLY_AS_GOOD = 0.05
_NEARLY_SURE, _A_REAL_CHANCE = 0.9, 0.2
_ALTERNATIVES = 3


def recommendation(screen: Screen, given: Advice, now: Position, pointers: Pointers) -> Block:
    if not given.suggestions:
        return notices(screen, given.notices)
    first = given.suggestions[0]
    block = bold(screen.wrap(_what_to_play(screen, given, now)))
    block += screen.wrap(" ".join(_remarks(screen, first, given, now)))
    if first.chance >= _A_REAL_CHANCE and (doubt := now.guess_that_rules_out(first.word)):
        block += screen.wrap(_if_you_played(screen, *doubt, first, pointers))
    if not first.everyday:
        block += screen.wrap(now.meaning(first.word))
    if first.chance < _NEARLY_SURE:
        others = [screen.alphabet.upper(pick.word) for pick in _nearly_as_good(given)]
        also = f"Also good: {', '.join(others)}. " if others else ""
        block += screen.wrap(f"{also}{pointers.see_figures} shows the figures.")
    return block + notices(screen, given.notices)


def _if_you_played(
    screen: Screen, number: int, word: str, advised: Suggestion, pointers: Pointers
) -> str:
    shown, answer = screen.alphabet.upper(word), screen.alphabet.upper(advised.word)
    how = pointers.to_name_a_word.format(number, screen.alphabet.spell(word))
    if word == advised.word:
        return f"If guess {number} was {shown} itself, it is not the answer{how}."
    return f"If guess {number} was {shown}, the answer is not {answer}{how}."


def reason(screen: Screen, word: str, given: Advice, now: Position) -> str:
    """Return sentences that say why `word` is suggested, or "" if it is not suggested."""
    for pick in given.suggestions:
        if pick.word == word:
            merits = f"It is suggested for {_merits(pick, now)}."
            return " ".join([merits, *_remarks(screen, pick, given, now)])
    return ""


def _what_to_play(screen: Screen, given: Advice, now: Position) -> str:
    first, rival, upper = given.suggestions[0], given.rival, screen.alphabet.upper
    play = f"Play {upper(first.word)}"
    if (first.word, OWN_OPENER) in given.marks:
        return f"{play}, your opener: {_merits(first, now)}."
    if first.chance == 1:
        is_last = len(now.game.unsolved) == 1
        return f"{play}: {'it is the only word that fits' if is_last else 'it solves a board'}."
    if rival:
        likelier = f"{upper(rival.word)} is likelier ({percent(rival.chance)})"
        if rival.is_riskier_than(first):
            appeal = likelier if rival.chance > first.chance else f"{upper(rival.word)} is quicker"
            words = f" on {either(map(upper, given.at_risk))}" if given.at_risk else ""
            return f"{play}, to be safe: {appeal}, but risks a loss ({_risk(rival)}){words}."
        mine, its = first.expected_guesses or 0, rival.expected_guesses or 0
        if its > mine + 0.005:
            return f"{play}: {likelier}, but is slower ({its:.2f} guesses to go, not {mine:.2f})."
    return f"{play}: {_merits(first, now)}."


def _merits(pick: Suggestion, now: Position) -> str:
    goal = "win" if len(now.game.unsolved) == 1 else "solve a board"
    at_once = f"{percent(pick.chance)} to {goal} now"
    if now.account.guesses_made == now.game.rules.max_guesses - 1 and pick.chance:
        return f"{at_once}, on your last guess"
    if pick.chance >= _NEARLY_SURE or now.counted_game.guesses_left == 1:
        return at_once
    if now.settings.may_be_last:
        return f"{at_once}, in case this is your last guess"
    if pick.expected_guesses is None:
        ahead = f"about {pick.expected_left:.1f} words left after it"
    else:
        ahead = f"about {pick.expected_guesses:.1f} guesses to go"
    return f"{at_once}, and {ahead}" if pick.chance >= 0.005 else ahead


def _remarks(screen: Screen, pick: Suggestion, given: Advice, now: Position) -> list[str]:
    remarks, shown = [], screen.alphabet.upper(pick.word)
    if pick.chance < 0.005 and len(now.game.in_play) == 1:
        tested = now.letters_tested(pick.word)
        remarks.append(f"{shown} {'is unlikely to be' if pick.chance else 'cannot be'} the answer.")
        if tested:
            at_once = " at once" if tested[1:] else ""
            remarks.append(f"It tests {listed(map(screen.letter, tested))}{at_once}.")
        else:
            remarks.append("It tests where the letters go.")
    if not pick.everyday and pick.chance < _NEARLY_SURE:
        remarks.append(f"Few people play {shown}{_edge(screen, pick, given)}.")
    if pick.is_risky and now.counted_game.guesses_left > 1 and now.account.guesses_made is not None:
        remarks.append(f"The risk of losing is {_risk(pick)}.")
    return remarks


def _edge(screen: Screen, rare: Suggestion, given: Advice) -> str:
    """Return a clause on a rare word's advantage over the best everyday suggestion, or ""."""
    usual = min((p for p in given.suggestions if p.everyday), key=Suggestion.cost, default=None)
    if usual is None:
        return ", but no everyday word comes close"
    other = screen.alphabet.upper(usual.word)
    if usual.is_riskier_than(rare):
        return f", but it is safer than {other}, which risks a loss ({_risk(usual)})"
    saved = (usual.expected_guesses or 0) - (rare.expected_guesses or 0)
    return f", but it saves {saved:.2f} guesses over {other}" if saved >= 0.005 else ""


def _nearly_as_good(given: Advice) -> list[Suggestion]:
    first, *others = given.suggestions

    def is_close(pick: Suggestion) -> bool:
        if pick.expected_guesses is None or first.expected_guesses is None:
            return pick.expected_left <= first.expected_left * (1 + _NEARLY_AS_GOOD)
        return pick.cost() <= first.cost() + _NEARLY_AS_GOOD

    return [pick for pick in others if pick.everyday and is_close(pick)][:_ALTERNATIVES]


def _risk(pick: Suggestion) -> str:
    return percent(pick.loss_chance or 0)
