"""TaskGenie: with the nouns and dates read, rules read what is left into tasks."""
