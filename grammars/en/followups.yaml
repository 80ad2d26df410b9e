words:
  # Whole, so that "down by" isn't read as a fall.
  GROUPED: [break it down, break that down, break this down, break them down, break those down, break these down]

# Words that change nothing in a whole question, but say how a follow-up stands to the last one.
lists:
  counting_alone: [how many]
  overall: [overall, total]
  everywhere: [company-wide, nationwide, whole company]
  summed: [combined, together, altogether, in total]
  splitting: [split, break down, broken down, breakdown, break it down, break that down, break this down, break them down, break those down, break these down]
  counting: [how many]
  continuing: [and]
