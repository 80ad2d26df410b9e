# What a person says to the conversation itself; see zh/session.yaml.
lists:
  session_commands:
    undo: [undo, undo that, undo it, undo the last step, back, go back, go back one step, step back, revert, revert that,
           previous step, scratch that, take that back]
    reset: [reset, restart, start over, start again, start afresh, start fresh, start from scratch, clear, clear context,
            clear the context, new chat, new conversation, new question, new topic, next question, another question,
            different question, change of topic, change the subject]
  session_answers:
    agree: ["yes", "y", yeah, yep, correct, right, sure, ok, okay, exactly, that one]
    decline: ["no", "n", nope, neither, none, none of them, none of these, cancel, never mind, nevermind, forget it]
  session_ordinals:
    "1": [one, first, 1st, former]
    "2": [two, second, 2nd]
    "3": [three, third, 3rd]
    "4": [four, fourth, 4th]
    "5": [five, fifth, 5th]
    "6": [six, sixth, 6th]
    "7": [seven, seventh, 7th]
    "8": [eight, eighth, 8th]
    "9": [nine, ninth, 9th]
    "10": [ten, tenth, 10th]
    last: [last, latter]
  session_courtesies: [please, thanks, thank you, ok, okay, actually, just, now, "let's", lets, can you, could you, sorry]
  session_before_choice: [the, a, by, as, in, use, pick, choose, take, option, number, go with, i mean, i meant, i want, "yes"]
  session_after_choice: [one, option]
