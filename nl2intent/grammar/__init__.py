"""The lexicon automaton and the rule matcher. Nothing here knows a language or a business."""

from nl2intent.grammar.lexicon import Candidate, Lexicon, segment
from nl2intent.grammar.loading import Grammar
from nl2intent.grammar.rules import Action, Rule, RuleSet
from nl2intent.grammar.tokens import UNKNOWN, Senses, Token, any_has, kinds_in, new_token, places_of

__all__ = [
    "UNKNOWN",
    "Action",
    "Candidate",
    "Grammar",
    "Lexicon",
    "Rule",
    "RuleSet",
    "Senses",
    "Token",
    "any_has",
    "kinds_in",
    "new_token",
    "places_of",
    "segment",
]
