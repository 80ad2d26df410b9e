"""Follow-ups: the previous Intent is opened into a frame, edited by what the fragment says, and built again."""

from nl2intent.dialog.followups.editing import edited
from nl2intent.dialog.followups.freshness import (
    check_stands_alone,
    context_of,
    is_follow_up,
    is_linked,
    with_periods_recalled,
)
from nl2intent.dialog.followups.remarks import with_comments_passed, with_rows_recalled

__all__ = [
    "check_stands_alone",
    "context_of",
    "edited",
    "is_follow_up",
    "is_linked",
    "with_comments_passed",
    "with_periods_recalled",
    "with_rows_recalled",
]
