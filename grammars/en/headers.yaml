# What a table's headers and cells say about its data. The Chinese file explains each list.
lists:
  header_ending:
    id: [code, "no", number, nbr, sku, zip, zipcode, postcode, isbn, ean, upc, ref]
    surrogate: [id, uid, pid, uuid, guid, key, pk, fk]
    serial: [row id, row number, row num, seq, "#"]
    phone: [phone, telephone, tel, mobile, fax, phone number, phone no, mobile number, mobile no]
    identity: [ssn, id card, idcard, id card no, id card number, passport, passport no, passport number, card number,
               card no, email, e mail, email address, password, password hash, iban]
    year: [year, yr, founded, established, built]
    date: [date, dt, ds, day, dob, birthday, timestamp, ts, datetime, at]
    time: [time]
    ordinal: [rank, ranking, position, place, level, tier, grade, class, floor, month, quarter, week, weekday, hour,
              version, type, category, status, state, gender, sex, priority, round, season, latitude, longitude, lat,
              lon, lng]
    rate: [rate, ratio, share, percent, percentage, pct, proportion, margin, growth, ctr, cvr, roi, yoy, mom]
    level: [price, msrp, score, rating, stars, index, gpa, age, tenure, height, width, depth, size,
            diameter, radius, altitude, elevation, temperature, temp, humidity, pressure, speed, velocity, density,
            acceleration, power, horsepower, displacement, mpg, magnitude, bmi, mass, discount, runtime, running time,
            expectancy, latency, satisfaction, cpc, cpm, cpa, arpu, aov]
    extent: [weight, length, distance, duration, capacity, hours, minutes, seconds, days]
    amount: [amount, amt, total, subtotal, sum, quantity, qty, count, cnt, num, units, volume, sales, revenue, income,
             gross, profit, cost, costs, budget, spend, expense, expenses, fee, fees, tax, freight, salary, pay, payment,
             value, population, area, views, clicks, visits, impressions, votes, sold, total price, points]
    name: [name, title, label, full name, fullname, username]
    note: [note, notes, comment, comments, description, remark, remarks, address, url, link, summary, text, body]
  header_word:
    level: [avg, average, mean, median, per, unit, max, min, maximum, minimum]
    amount: [number of, num, count of, total]
    stock: [stock, inventory, balance, on hand, headcount, cumulative]
    snapshot: [snapshot, snapshots, as of]
    parent: [parent, manager, supervisor, boss, reports to]
    percent: [percent, percentage, pct]
    flag: [is, has, can, was, flag]
    secondary_date: [updated, update, modified, deleted, birth, birthday, dob, due, expiry, expires, end, last]
    main_date: [order, transaction, event, created, create, posting]
  # Any other word that ends in `id` is an id written as one word, like `userid`.
  not_an_id: [paid, unpaid, prepaid, postpaid, repaid, valid, invalid, liquid, fluid, solid, hybrid, android, rapid, covid,
              lipid, humid, avoid, madrid, pyramid, orchid, steroid, thyroid, asteroid, centroid, squid, medicaid]
  month_header: [month]
  standing_ending: [assets, liabilities, equity, employees, population]
  flow_word: [new, added, hired, lost, change]
  converted_word: [base amount, base currency, home currency, reporting, converted, usd, eur, cny, rmb, gbp]
  account_header: [account]
  money_ending: [amount, total, cost, price, revenue, sales, profit, fee, freight, shipping]
  documents: [order, invoice]
  currency_header: [currency]
  indicator_header: [metric, indicator]
  scenario: {actual: [actual, actuals], planned: [budget, plan, target, forecast]}
  statement_line: {income: [revenue], result: [profit]}
  row_part: [of which]
  table_suffix: [table, info, list, master, data]
  table_ending:
    events: [log, logs, events, history, records, transactions, orders, sales, payments, lines]
  # What stands before a table's name to say only where it lives.
  table_prefix: [t, tb, tbl, v, vw, dim, fact, fct, ods, dwd, dws, ads, stg]
  flag_prefix:
    "yes": [is, with]
    "no": [not, non, without, "no"]
  level_unit: [m, cm, mm, ft, years, ℃, °c, hp, mph]
  header_unit: [usd, eur, gbp, cny, rmb, jpy, $, ¥, €, £, "%", ‰, m, km, cm, mm, mi, ft, kg, g, mg, t, lb, lbs, oz, l, ml, s,
                ms, sec, min, mins, h, hr, hrs, seconds, minutes, hours, days, years, miles, meters, m2, km2, ㎡, ℃, °c,
                w, kw, kwh, hp, mph, kb, mb, gb, tb, mah, pcs, thousands, millions, billions]
  # Units that end a header without brackets: weight_kg.
  header_bare_unit: [usd, eur, gbp, cny, rmb, jpy, km, cm, mm, kg, lb, lbs, ml, ms, kwh, kb, mb, gb]
  cell_unit:
    美元: [$, us$, usd]
    欧元: [€, eur]
    英镑: [£, gbp]
    "": [kg, km, cm, mm, ml, lb, lbs, min, pcs]
  cell_missing: ["-", "--", "---", /, "?", ., na, n/a, n.a., nan, "null", none, nil, "#n/a", "#div/0!", "#value!", "#ref!"]
  cell_flag:
    "yes": ["yes", "y", "true", t, "1"]
    "no": ["no", "n", "false", f, "0"]
  row_total:
    certain: [grand total, subtotal, sub-total]
    possible: [total, totals, sum, all, overall, average]
  row_note: [note, notes, source, sources, generated, exported, printed, prepared]
  glossary_column:
    kind: [kind, type]
    name: [name, term, entity, metric, dimension]
    aliases: [aliases, alias, synonyms, synonym]
    description: [description, definition, notes]
    table: [table, table name]
    column: [column, column name, field]
    formula: [formula, calculation, expression]
    where: [where, filter, condition]
    unit: [unit]
    to: [to, to table, target table]
    key: [key, to column, target column]
  glossary_kind:
    entity: [entity, entities, table, tables]
    field: [field, fields, dimension, dimensions, column, columns]
    metric: [metric, metrics, measure, measures]
    relationship: [relationship, relationships, join, joins]
    alias: [alias, aliases, synonym, synonyms, value, values]
