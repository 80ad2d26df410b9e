"""Conversations: routing between subjects, follow-ups, sessions and their stores."""
