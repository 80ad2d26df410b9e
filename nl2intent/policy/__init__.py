"""What a user may see: blocked fields, masked fields and granted rows."""

from nl2intent.policy.access import Access, ValueReader
from nl2intent.policy.errors import DeniedError, PolicyError
from nl2intent.policy.loading import Policy, PolicySource, load_policy
from nl2intent.policy.rules import User

__all__ = [
    "Access",
    "DeniedError",
    "Policy",
    "PolicyError",
    "PolicySource",
    "User",
    "ValueReader",
    "load_policy",
]
