"""Reduce: binds each task to what it is about, then builds the Intent, or says why it can't."""
