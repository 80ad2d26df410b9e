"""Why a metric changed between two periods."""
