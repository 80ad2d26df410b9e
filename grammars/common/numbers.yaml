stages:
  number: [numbers]

# NUM is a number, and DIGITS a row of Chinese digits (二零二四). Both hold a Quantity.
classes: [NUM, DIGITS]

words:
  PERCENT_SIGN:
    100: ["%", percent, per cent, pct]
    1000: [‰]
  SCALE:
    1000: [k, thousand]
    10000: [w]
    100: [hundred]
    1000000: [million, mn, mil]
    1000000000: [billion, bn]

rules:
  numbers:
    - {id: number.scaled, pattern: "number:NUM scale:SCALE", gives: NUM, action: scaled, examples: [销售额超过20w的门店, stores with sales over 60k]}
    - {id: number.percent, pattern: "number:NUM per:PERCENT_SIGN", gives: NUM, action: percent, examples: [毛利率低于25%的商品]}
