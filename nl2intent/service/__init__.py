"""The HTTP service and its page."""

from nl2intent.service.app import create_app
from nl2intent.service.limits import Limits

__all__ = ["Limits", "create_app"]
