"""Watching which rules match. A result's spans name only the outermost."""

from contextlib import contextmanager
from unittest.mock import patch

from nl2intent.grammar import RuleSet


@contextmanager
def fired_rules():
    """A set that gains the id of each rule that matches inside the block."""
    ids, rewrite = set(), RuleSet.rewrite

    def watched(self, tokens, context):
        tokens = rewrite(self, tokens, context)
        ids.update(part.rule for token in tokens for part in token.walk())
        return tokens

    with patch.object(RuleSet, "rewrite", watched):
        yield ids
