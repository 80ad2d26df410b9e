"""Answering from data: the cost check, running, summaries, attribution, charts and events."""

from nl2intent.agent.answer import Answer
from nl2intent.agent.connecting import Agent, connect
from nl2intent.agent.events import Event, EventType

__all__ = ["Agent", "Answer", "Event", "EventType", "connect"]
