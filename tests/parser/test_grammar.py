"""The rule matcher and the loader, on small grammars whose words are letters."""

import pytest
import yaml

from nl2intent.errors import FileError
from nl2intent.grammar import Grammar, Senses, Token, segment

WORDS = {"A": ["a", "x"], "B": ["b", "x"], "C": ["c"], "N": {1: ["one"], 2: ["two"]}}
ACTIONS = {"captures": lambda context, **captures: captures, "decline": lambda context: None}


def rule(name, pattern, **more):
    return {"id": name, "pattern": pattern, "gives": name.upper(), "examples": ["a"], **more}


@pytest.fixture
def load(tmp_path):
    def load(*first, second=(), **more):
        main = {"stages": {"all": ["first", "second"]}, "words": WORDS}
        rules = {"rules": {"first": list(first), "second": list(second)}}
        (tmp_path / "xx").mkdir(exist_ok=True)
        for name, contents in {"main": main, "more": rules | more}.items():
            (tmp_path / "xx" / f"{name}.yaml").write_text(yaml.safe_dump(contents), "utf-8")
        return Grammar(tmp_path, str.lower)

    return load


def words(grammar, text):
    return segment(text, [], [Token(*found, "word") for found in grammar.lexicon.scan(text)])


def rewrite(grammar, text, context=None, **actions):
    return grammar.rule_set("all", ACTIONS | actions).rewrite(words(grammar, text), context)


def shape(grammar, text):
    """The text with each match in brackets after its rule's id."""

    def shown(token):
        return f"{token.rule}({' '.join(map(shown, token.parts))})" if token.parts else text[token.start : token.end]

    return " ".join(map(shown, rewrite(grammar, text)))


@pytest.mark.parametrize(
    ("pattern", "text", "expected"),
    [
        ("A B", "c a b a", "c r(a b) a"),
        ("A B", "x x", "r(x x)"),
        ("A B", "a what b", "a what b"),
        ("A|B C", "a c b c c", "r(a c) r(b c) c"),
        ("A B? C", "a c a b c", "r(a c) r(a b c)"),
        ("A B?", "a b a", "r(a b) r(a)"),
        ("<C A", "a c a", "a c r(a)"),
        ("<!C A", "a c a", "r(a) c a"),
        ("A >C", "a a c", "a r(a) c"),
        ("A >!C", "a c a", "a c r(a)"),
        ("<EDGE A", "a a", "r(a) a"),
        ("A >EDGE", "a a", "a r(a)"),
        ("A UNKNOWN", "a what", "r(a what)"),
    ],
)
def test_patterns(load, pattern, text, expected):
    assert shape(load(rule("r", pattern)), text) == expected


def test_the_leftmost_match_wins_then_the_longest_then_the_first_written(load):
    assert shape(load(rule("late", "B C C"), rule("early", "A B")), "a b c c") == "early(a b) c c"
    assert shape(load(rule("short", "A B"), rule("long", "A B C")), "a b c") == "long(a b c)"
    assert shape(load(rule("p", "A B"), rule("q", "A B")), "a b") == "p(a b)"


def test_a_match_that_is_declined_gives_way_to_a_shorter_one(load):
    grammar = load(rule("long", "A B C", action="decline"), rule("short", "A B"))
    assert shape(grammar, "a b c") == "short(a b) c"


def test_rules_of_a_stage_build_on_each_other_in_both_directions(load):
    assert shape(load(rule("r", "A AND? B", gives="B"), classes=["AND"]), "a a b") == "r(a r(a b))"
    assert shape(load(rule("r", "A B", gives="A")), "a b b") == "r(r(a b) b)"


def test_a_new_token_is_seen_by_a_long_rule_that_looks_ahead_to_it(load):
    grammar = load(rule("long", "A A A >PAIR"), rule("pair", "B C"))
    assert shape(grammar, "c a a a b c") == "c long(a a a) pair(b c)"


def test_a_match_does_not_run_on_from_one_rule_into_another(load):
    grammar = load(rule("ab", "A B"), rule("cc", "C C"), second=[rule("an", "A N")])
    assert shape(grammar, "a c c b c a b a one") == "a cc(c c) b c ab(a b) an(a one)"


def test_a_rule_does_not_match_its_own_result_for_ever(load):
    assert shape(load(rule("r", "A B?", gives="A")), "a b a") == "r(a b) a"


def test_a_stage_sees_only_what_earlier_stages_made(load):
    inner, outer = rule("inner", "A B"), rule("outer", "INNER C")
    assert shape(load(inner, second=[outer]), "a b c") == "outer(inner(a b) c)"
    assert shape(load(outer, second=[inner]), "a b c") == "inner(a b) c"


def test_an_action_gets_values_tokens_and_constants(load):
    grammar = load(rule("r", "number:N word=A absent:C?", action="captures", **{"with": {"size": 3, "unit": "day"}}))
    [token] = rewrite(grammar, "two a")
    assert (token.start, token.end) == (0, 5)
    assert token.senses == {"R": {"number": 2, "word": token.parts[1], "size": 3, "unit": "day"}}


def test_an_action_gets_the_context_and_may_name_its_classes(load):
    grammar = load(rule("r", "A", action="own"))
    [token] = rewrite(grammar, "a", "today", own=lambda context: Senses({"B": context, "C": 1}))
    assert token.senses == {"B": "today", "C": 1}


def test_with_no_action_the_capture_named_value_is_kept(load):
    assert rewrite(load(rule("r", "A value:N")), "a one")[0].senses == {"R": 1}


def test_the_tokens_passed_in_are_not_changed(load):
    grammar = load(rule("r", "A B"))
    tokens = words(grammar, "a b")
    assert len(grammar.rule_set("all", {}).rewrite(tokens, None)) == 1
    assert tokens == words(grammar, "a b")


def test_files_are_pooled_and_their_words_folded(load):
    grammar = load(words={"C": ["A", "No"]}, lists={"units": {"mass": ["KG"]}})
    assert grammar.lexicon.entries["a"].kinds == {"A", "C"}
    assert grammar.lexicon.entries["no"].kinds == {"C"}
    assert grammar.lists["units"] == {"kg": "mass"}


@pytest.mark.parametrize(
    ("rules", "more", "message"),
    [
        ([rule("r", "A B+")], {}, r"can't read 'B\+'"),
        ([rule("r", "A? >B")], {}, "not optional"),
        ([rule("r", "A UNKNOW")], {}, "unknown class UNKNOW; .*UNKNOWN"),
        ([rule("r", "A"), rule("r", "B")], {}, "'r' is taken"),
        ([rule("r", "A", examples=[])], {}, "examples"),
        ([rule("r", "A", acton="keep")], {}, "acton"),
        ([], {"rules": {"frist": [rule("r", "A")]}}, "unknown stage; .*first"),
        ([], {"words": {"N": {3: ["two"]}}}, "'two' has two values"),
        ([], {"word": {"A": ["d"]}}, "word"),
    ],
)
def test_a_fault_in_a_grammar_names_its_file_and_line(load, rules, more, message):
    with pytest.raises(FileError, match=message) as raised:
        load(*rules, **more)
    assert raised.match(r"more\.yaml\D+\d+")


def test_an_unknown_action_names_its_rule(load):
    with pytest.raises(FileError, match=r"rule r: unknown action; .*captures"):
        load(rule("r", "A", action="capture")).rule_set("all", ACTIONS)
