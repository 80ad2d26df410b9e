lists:
  value_endings: [inc, inc., ltd, ltd., llc, corp, corp., corporation, company, group, store, city, province, county]
  table_endings: [table, data, records, list]
  metric_endings: [count, amount]
  date_endings: [date, time, year, at, on]
  equal_endings:
    date: [date, time]
  less_is_better: [refund, return, complaint, defect, cost, churn, delay, error, failure, latency, wait]
  places_in_order: [rank, ranking]
