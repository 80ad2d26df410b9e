words:
  NUMBER_WORD: {2: [俩], 3: [仨]}
  OUT_OF: [分之]
  TENTHS: [成]
  AND_A_HALF: [半]
  A_HALF: [一半, 半数]
  NEGATIVE: [负]

rules:
  numbers:
    - {id: zh.number.fraction, pattern: "whole:NUM OUT_OF part:NUM", gives: NUM, action: fraction, examples: [毛利率高于百分之三十的商品, 毛利率不到三分之一的品类]}
    - {id: zh.number.tenths, pattern: "number:NUM TENTHS", gives: NUM, action: tenths, examples: [毛利率超过三成的商品]}
    - {id: zh.number.tenths_and, pattern: "number:NUM TENTHS more:NUM", gives: NUM, action: tenths, examples: [毛利率不足三成五的商品]}
    - {id: zh.number.tenths_half, pattern: "number:NUM TENTHS half:AND_A_HALF", gives: NUM, action: tenths, examples: [毛利率不足三成半的商品]}
    - {id: zh.number.a_half, pattern: "A_HALF", gives: NUM, action: a_half, examples: [毛利率超过一半的商品]}
    - {id: zh.number.over_half, pattern: "<ASPECT AND_A_HALF >!UNIT|TIME_UNIT|DATE_COUNTER", gives: NUM, action: a_half, examples: [线上销售额占比过半的门店]}
    - {id: zh.number.half, pattern: "<!CLOCK_WORD AND_A_HALF DATE_COUNTER? >UNIT|TIME_UNIT", gives: NUM, action: and_a_half, examples: [近半个月的销售额]}
    - {id: zh.number.and_a_half, pattern: "number:NUM DATE_COUNTER? AND_A_HALF >UNIT|TIME_UNIT", gives: NUM, action: and_a_half, examples: [近一个半月的销售额]}
    - {id: zh.number.negative, pattern: "NEGATIVE number:NUM >!PERCENT_SIGN|SCALE|OUT_OF", gives: NUM, action: negative, examples: [毛利低于负100的商品]}
