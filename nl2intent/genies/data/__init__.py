"""DataGenie: finds a dictionary's words in a question, and settles what each of them means."""

from nl2intent.genies.data.index import Entry, TermIndex
from nl2intent.genies.data.terms import NOUN, How, Role, Term

__all__ = ["NOUN", "Entry", "How", "Role", "Term", "TermIndex"]
