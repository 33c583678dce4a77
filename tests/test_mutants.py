"""The mutation tester skips a test that a fault cannot affect, so it must be right about that."""

import runpy
from itertools import product

from tools.mutants import Program, mutants_of

SOURCE = """
def verdict(left, words, is_hard):
    if left < 1 or (is_hard and words >= left):
        return words or None
    left -= 1
    return left * 2 if words and not is_hard else 0
"""
CALLS = list(product(range(4), range(4), (False, True)))


def test_every_call_that_a_fault_changes_is_seen_to_be_disturbed(write):
    path = write(SOURCE, "sample.py")
    verdict, program = runpy.run_path(str(path))["verdict"], Program()
    right = {call: verdict(*call) for call in CALLS}
    watched, seen = program.watch(mutants := list(mutants_of(path))), {}
    for call in CALLS:
        watched.clear()
        assert verdict(*call) == right[call]
        seen[call] = set(watched)
    assert len(mutants) > 15
    for number in range(len(mutants)):
        program.plant(list(mutants_of(path))[number])
        changed = {call for call in CALLS if verdict(*call) != right[call]}
        disturbed = {call for call in CALLS if number in seen[call]}
        assert changed
        assert changed <= disturbed
