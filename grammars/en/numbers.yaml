words:
  NUMBER_WORD:
    {0: [zero], 1: [one], 2: [two], 3: [three], 4: [four], 5: [five], 6: [six], 7: [seven], 8: [eight], 9: [nine],
     10: [ten], 11: [eleven], 12: [twelve], 13: [thirteen], 14: [fourteen], 15: [fifteen], 16: [sixteen],
     17: [seventeen], 18: [eighteen], 19: [nineteen], 20: [twenty], 30: [thirty], 40: [forty], 50: [fifty],
     60: [sixty], 70: [seventy], 80: [eighty], 90: [ninety]}
  AND_A_HALF: [and a half]

rules:
  numbers:
    - {id: en.number.word, pattern: "number:NUMBER_WORD", gives: NUM, action: spelt, examples: [top five stores by sales]}
    - {id: en.number.words, pattern: "number:NUMBER_WORD DASH? ones:NUMBER_WORD", gives: NUM, action: spelt, examples: [top twenty-five products by sales]}
    - {id: en.number.half_a, pattern: "DATE_HALF DATE_A >UNIT|SCALE", gives: NUM, action: and_a_half, examples: [stores with sales over half a million]}
    - {id: en.number.half, pattern: "<DATE_LAST|DATE_PAST DATE_HALF DASH? >UNIT", gives: NUM, action: and_a_half, examples: [sales in the last half hour]}
