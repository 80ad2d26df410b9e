# What the DSL takes in place of an enum's own value.
lists:
  dsl_grains:
    hour: [小时, 每小时, 按小时]
    day: [日, 天, 日期, 每天, 每日, 按天, 按日]
    week: [周, 每周, 按周]
    month: [月, 月份, 月度, 每月, 按月]
    quarter: [季, 季度, 每季度, 按季度]
    half: [半年, 每半年]
    year: [年, 年份, 年度, 每年, 按年]
    fiscal_quarter: [财季]
    fiscal_year: [财年]
    named: [期间]
    day_of_week: [星期, 星期几]
  dsl_bases:
    year: [同比, 年同比, yoy]
    month: [月同比, mom]
    week: [周同比, wow]
    previous: [环比]
