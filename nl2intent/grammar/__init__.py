"""The lexicon automaton and the rule matcher. Nothing here knows a language or a business."""

from nl2intent.grammar.lexicon import Lexicon, segment
from nl2intent.grammar.loading import Grammar, RuleSet
from nl2intent.grammar.rules import Action, Rule
from nl2intent.grammar.tokens import UNKNOWN, Senses, Token, new_token

__all__ = ["UNKNOWN", "Action", "Grammar", "Lexicon", "Rule", "RuleSet", "Senses", "Token", "new_token", "segment"]
