# The linking words that dates and tasks share.
words:
  AND: [和, 与, 跟, 及, 以及, 、, "&", and]
  OR: [或, 或者, 或是, or]
  COMMA: [",", ";"]
  STOP: [。, ., "?", "!"]
  FROM: [从, 自, 由, from]
  TO: [到, 至, "~", "-", to]
  DASH: ["-"]
  DE: [的, 之, 者]
  ORDINAL: [第]
