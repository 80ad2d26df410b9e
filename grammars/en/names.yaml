lists:
  value_endings: [inc, inc., ltd, ltd., llc, corp, corp., corporation, company, group, store, city, province, county]
  table_endings: [table, data, records, list]
  metric_endings: [count, amount]
  date_endings: [date, time, year, at, on]
  name_heads: [amount, status, method, type, category, level, tier, reason, source, channel, stage, duration, price, score, size, term]
  # How the past tense ends, for each ending of a noun that names an action: opening, delivery, registration.
  verb_endings: {ed: [ing, e, y, ion, ment, ation, al], ered: [ration]}
  kind_names: {kind: [type, category, kind], date: [date]}
  equal_endings:
    date: [date, time]
  less_is_better: [refund, return, complaint, defect, cost, churn, delay, error, failure, latency, wait]
  places_in_order: [rank, ranking]
  place_levels: {province: [province], city: [city]}
  kind_place: [city, country, region, state, location, address, origin]
  kind_person: [author, director, owner, manager, employee, customer, user]
  kind_kind: [type, category, kind]
  kind_price: [price]
  kind_length: [length, duration, running time, distance]
  beginnings: [sign, regist, join, hire, enrol, open, launch]
  relatives: [where, whose, that, which]
  visiting: [" see ", " saw ", " seen", " came ", " come ", " visited", " serve"]
  uncounted: [how much]
  selecting: [which, with, whose, where, that, who, how many]
  amounts: [amount]
  kind_size: [size, area]
  kind_height: [height]
  kind_weight: [weight]
  kind_speed: [speed]
  kind_age: [age]
  kind_selling: [sales, units sold]
  takings: [sales, revenue]
  kind_earning: [profit]
  kind_rating: [rating, score]
