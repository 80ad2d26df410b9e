version: 1
dictionaries: ['demo:sales']
today: 2025-08-20
cases:
  - question: revenue last month
    restatement: Sales; order date 2025-07-01 to 2025-07-31
    tokens: revenue/metric last month/period
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 'What was our gross profit in Q2 2024?'
    restatement: Gross profit; order date 2024-04-01 to 2024-06-30
    tokens: What/task was/ignored our/ignored gross profit/metric in Q2 2024/period
    intent:
      subject: sales
      metrics: [profit]
      dates: [{periods: [{start: 2024-04-01, end: 2024-07-01, unit: quarter}]}]
      vis: {chart: kpi}
  - question: sales by region
    restatement: Sales by region; all dates
    tokens: sales/metric by/task region/dimension
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      vis: {chart: bar}
  - question: monthly gross margin this year
    restatement: Gross margin by month; order date 2025-01-01 to 2025-12-31
    tokens: monthly/task gross margin/metric this year/period
    intent:
      subject: sales
      metrics: [margin]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: line}
  - question: top 5 products by revenue last month
    restatement: 'Sales by product; order date 2025-07-01 to 2025-07-31; sorted by sales, highest first, the first 5'
    tokens: top/task 5/number products/table by/ignored revenue/metric last month/period
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [product_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: sales}]
      limit: {count: 5}
      vis: {chart: bar}
  - question: bottom 3 stores by order count
    restatement: 'Order count by store; all dates; sorted by order count, lowest first, the first 3'
    tokens: bottom/task 3/number stores/table by/ignored order count/metric
    intent:
      subject: sales
      metrics: [order_count]
      dimensions: [store_name]
      sort: [{by: order_count, order: asc}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 'Which city had the highest sales in July?'
    restatement: 'Sales by city; order date 2025-07-01 to 2025-07-31; sorted by sales, highest first, the first'
    tokens: Which/task city/dimension had/ignored the/ignored highest/task sales/metric in July/period
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [city]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      sort: [{by: sales}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: top 2 stores in each region by profit
    restatement: 'Gross profit by store and region; all dates; sorted by gross profit, highest first, the first 2 within each region'
    tokens: top/task 2/number stores/table in/ignored each/task region/dimension by/ignored profit/metric
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [store_name, region]
      sort: [{by: profit}]
      limit: {count: 2, within: [region]}
      vis: {chart: grouped_bar}
  - question: how many orders were cancelled last week
    restatement: Order count; order date 2025-08-11 to 2025-08-17; where order status is 已取消
    tokens: how many/task orders/table were/ignored cancelled/value last week/period
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      dates: [{periods: [{start: 2025-08-11, end: 2025-08-18, unit: week, relative: {form: whole, unit: week, offset: -1}}]}]
      filter: {type: in, dimension: status, values: [已取消]}
      vis: {chart: kpi}
  - question: how many stores are there in East China
    restatement: Store count; where region is 华东
    tokens: how many/task stores/table are/ignored there/ignored in/ignored East China/value
    intent:
      subject: sales
      metrics: [{type: count, table: stores}]
      filter: {type: in, dimension: region, values: [华东]}
      vis: {chart: kpi}
  - question: revenue in Hangzhou and Suzhou
    restatement: Sales by city; all dates; where city is 杭州市 or 苏州市
    tokens: revenue/metric in/ignored Hangzhou/value and/task Suzhou/value
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [city]
      filter: {type: in, dimension: city, values: [杭州市, 苏州市]}
      vis: {chart: bar}
  - question: total revenue of Hangzhou and Suzhou combined
    restatement: Sales; all dates; where city is 杭州市 or 苏州市
    tokens: total/task revenue/metric of/ignored Hangzhou/value and/task Suzhou/value combined/task
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: in, dimension: city, values: [杭州市, 苏州市]}
      vis: {chart: kpi}
  - question: sales by channel excluding livestream
    restatement: Sales by channel; all dates; where channel is not 直播
    tokens: sales/metric by/task channel/dimension excluding/task livestream/value
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [channel]
      filter: {type: not, item: {type: in, dimension: channel, values: [直播]}}
      vis: {chart: bar}
  - question: orders not from East China by payment method
    restatement: Order count by payment method; all dates; where region is not 华东
    tokens: orders/table not/task from/task East China/value by/task payment method/dimension
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      dimensions: [payment]
      filter: {type: not, item: {type: in, dimension: region, values: [华东]}}
      vis: {chart: bar}
  - question: stores with revenue over 1 million
    restatement: 'Sales by store; all dates; keeping each store where sales is over 1,000,000 元'
    tokens: stores/table with/ignored revenue/metric over/task 1 million/number
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      filter: {type: compare, left: sales, comparator: '>', right: 1000000}
      vis: {chart: bar}
  - question: average order amount by channel
    restatement: Average order amount by channel; all dates
    tokens: average/task order amount/dimension by/task channel/dimension
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: order_amount}, table: orders}]
      dimensions: [channel]
      vis: {chart: bar}
  - question: median age of gold customers
    restatement: Median age; where membership level is 金卡
    tokens: median/task age/dimension of/ignored gold/value customers/table
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: median, of: {type: column, id: age}, table: customers}]
      filter: {type: in, dimension: member_level, values: [金卡]}
      vis: {chart: kpi}
  - question: revenue YoY by month
    restatement: 'Sales year on year by month; by order date, over all dates; year on year: each against 1 year earlier'
    tokens: revenue/metric YoY/task by/task month/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dimensions: [{grain: month}]
      vis: {chart: line}
  - question: order count MoM
    restatement: 'Order count period on period; order date 2025-08-01 to 2025-08-31; period on period: 2025-08-01 to 2025-08-20 against 2025-07-01 to 2025-07-20 (like for like, as the period is still running)'
    tokens: order count/metric MoM/task
    intent:
      subject: sales
      metrics: [order_count, {type: metric, id: order_count, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: order_count, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: order_count, calculations: [{type: growth, base: previous}]}]
      dates: [{periods: [{start: 2025-08-01, end: 2025-09-01, unit: month, relative: {form: whole, unit: month}}]}]
      vis: {chart: kpi}
  - question: sales last month compared with the same period last year
    restatement: 'Sales year on year; order date 2025-07-01 to 2025-07-31; year on year: 2025-07-01 to 2025-07-31 against 2024-07-01 to 2024-07-31'
    tokens: sales/metric last month/period compared with/task the/ignored same period last year/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: compare online and offline revenue
    restatement: Sales by channel; all dates; where channel is 线上 or 线下
    tokens: compare/task online/value and/task offline/value revenue/metric
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [channel]
      filter: {type: in, dimension: channel, values: [线上, 线下]}
      vis: {chart: bar}
  - question: share of revenue by category
    restatement: Sales and sales share by category; all dates; the share is of sales over every category
    tokens: share/task of/ignored revenue/metric by/task category/dimension
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: share, across: [category]}]}]
      dimensions: [category]
      vis: {chart: pie}
  - question: online share of sales
    restatement: Sales (线上) and sales (线上) share; all dates; the share is of sales whatever the channel
    tokens: online/value share/task of/ignored sales/metric
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, filter: {type: in, dimension: channel, values: [线上]}}, {type: metric, id: sales, part: {type: in, dimension: channel, values: [线上]}, calculations: [{type: share}]}]
      vis: {chart: kpi}
  - question: cumulative sales by month this year
    restatement: Sales and cumulative sales by month; order date 2025-01-01 to 2025-12-31; accumulated from the start of the period
    tokens: cumulative/task sales/metric by/task month/task this year/period
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: running_total}]}]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: line}
  - question: 7-day moving average of daily sales last month
    restatement: 'Sales and 7-day moving average of sales by day; order date 2025-07-01 to 2025-07-31; in the moving average, a period with no rows is 0'
    tokens: 7-day moving average/task of/ignored daily/task sales/metric last month/period
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: moving_average, window: 7}]}]
      dimensions: [{grain: day}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: line}
  - question: average daily revenue in July
    restatement: Sales per day; order date 2025-07-01 to 2025-07-31; divided by the calendar days
    tokens: average/task daily/task revenue/metric in July/period
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, calculations: [{type: per_period, unit: day}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: kpi}
  - question: revenue minus refunds by city
    restatement: Sales − refunds by city; all dates
    tokens: revenue/metric minus/task refunds/metric by/task city/dimension
    intent:
      subject: sales
      metrics: [{type: arithmetic, operator: '-', left: sales, right: refund}]
      dimensions: [city]
      vis: {chart: bar}
  - question: products with price above average
    restatement: Each product; where list price is over the average of all rows
    tokens: products/table with/ignored price/dimension above/task average/task
    intent:
      subject: sales
      table: products
      dimensions: [product_name]
      filter: {type: compare, left: {type: column, id: list_price}, comparator: '>', right: {type: overall}}
  - question: stores with no orders yesterday
    restatement: 'Each store; where the store is not one [date 2025-08-19, with any order]'
    tokens: stores/table with/ignored no/task orders/table yesterday/period
    intent:
      subject: sales
      table: stores
      dimensions: [store_name]
      filter: {type: not, item: {type: among, selection: {subject: sales, table: orders, dimensions: [stores.store_id], dates: [{periods: [{start: 2025-08-19, end: 2025-08-20, unit: day, relative: {form: whole, unit: day, offset: -1}}]}]}}}
  - question: list the orders from yesterday
    restatement: Each order; order date 2025-08-19
    tokens: list/ignored the/ignored orders/table from/ignored yesterday/period
    intent:
      subject: sales
      table: orders
      dimensions: [order_no]
      dates: [{periods: [{start: 2025-08-19, end: 2025-08-20, unit: day, relative: {form: whole, unit: day, offset: -1}}]}]
  - question: show me sales by category as a pie chart
    restatement: Sales by category; all dates; as a pie chart
    tokens: show/ignored me/ignored sales/metric by/task category/dimension as/ignored a/ignored pie/chart chart/task
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [category]
      vis: {chart: pie, asked: true}
  - question: inventory by category at the end of June
    restatement: Stock by category; stock date 2025-06-01 to 2025-06-30; stock is as of the last stock date
    tokens: inventory/metric by/task category/dimension at/ignored the end of June/period
    intent:
      subject: sales
      metrics: [stock]
      dimensions: [category]
      dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}]
      vis: {chart: bar}
  - question: 'units sold in the last 30 days by brand, sorted descending'
    restatement: 'Units sold by brand; order date 2025-07-22 to 2025-08-20; sorted by units sold, highest first'
    tokens: units sold/metric in the last 30 days/period by/task brand/dimension sorted/task descending/task
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [brand]
      dates: [{periods: [{start: 2025-07-22, end: 2025-08-21, unit: day, count: 30, relative: {form: rolling, unit: day}}]}]
      sort: [{by: quantity}]
      vis: {chart: bar}
  - question: 上个月revenue by region
    restatement: 各大区的销售额；下单日期 2025-07-01至2025-07-31
    tokens: 上个月/period revenue/metric by/task region/dimension
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: 华东的gross margin
    restatement: 毛利率；不限时间；大区为华东
    tokens: 华东/value 的/ignored gross margin/metric
    intent:
      subject: sales
      metrics: [margin]
      filter: {type: in, dimension: region, values: [华东]}
      vis: {chart: kpi}
  - question: top 3 门店 by 销售额
    restatement: 各门店的销售额；不限时间；按销售额从高到低，取前3个
    tokens: top/task 3/number 门店/table by/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      sort: [{by: sales}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 各category的sales同比
    restatement: 各品类的销售额及其同比；下单日期 2025-01-01至2025-12-31；同比：2025-01-01至2025-08-20 对比 2024-01-01至2024-08-20（本期未结束，取相同进度）
    tokens: 各/task category/dimension 的/ignored sales/metric 同比/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dimensions: [category]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: bar}
  - question: 'Could you please show me last week''s order count by store?'
    restatement: Order count by store; order date 2025-08-11 to 2025-08-17
    tokens: Could/ignored you/ignored please/ignored show/ignored me/ignored last week's/period order count/metric by/task store/table
    intent:
      subject: sales
      metrics: [order_count]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-08-11, end: 2025-08-18, unit: week, relative: {form: whole, unit: week, offset: -1}}]}]
      vis: {chart: bar}
  - question: how much did we refund in 2024
    restatement: Refunds; order date 2024-01-01 to 2024-12-31
    tokens: how much/task did/ignored we/ignored refund/metric in 2024/period
    intent:
      subject: sales
      metrics: [refund]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year}]}]
      vis: {chart: kpi}
  - question: which 3 categories have the lowest margin
    restatement: 'Gross margin by category; all dates; sorted by gross margin, lowest first, the first 3'
    tokens: which/task 3/number categories/dimension have/ignored the/ignored lowest/task margin/metric
    intent:
      subject: sales
      metrics: [margin]
      dimensions: [category]
      sort: [{by: margin, order: asc}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: sales trend over the past 90 days
    restatement: Sales by month; order date 2025-05-23 to 2025-08-20
    tokens: sales/metric trend/task over the past 90 days/period
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2025-05-23, end: 2025-08-21, unit: day, count: 90, relative: {form: rolling, unit: day}}]}]
      vis: {chart: line}
  - question: weekly units sold for drinks since June
    restatement: Units sold by week; order date 2025-06-01 to 2025-08-20; where category is 饮料
    tokens: weekly/task units sold/metric for/ignored drinks/value since June/period
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [{grain: week}]
      dates: [{periods: [{start: 2025-06-01, end: 2025-08-21}]}]
      filter: {type: in, dimension: category, values: [饮料]}
      vis: {chart: line}
  - question: revenue excluding Shanghai and Beijing
    restatement: Sales; all dates; where city is not 上海市 or 北京市
    tokens: revenue/metric excluding/task Shanghai/value and/task Beijing/value
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: not, item: {type: in, dimension: city, values: [上海市, 北京市]}}
      vis: {chart: kpi}
  - question: cities with at least 1000 orders
    restatement: Order count by city; all dates; keeping each city where order count is at least 1000
    tokens: cities/dimension with/ignored at least/task 1000/number orders/table
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      dimensions: [city]
      filter: {type: compare, left: {type: count, table: orders}, comparator: '>=', right: 1000}
      vis: {chart: bar}
  - question: stores with less than 50k sales last month
    restatement: 'Sales by store; order date 2025-07-01 to 2025-07-31; keeping each store where sales is under 50,000 元'
    tokens: stores/table with/ignored less than/task 50k/number sales/metric last month/period
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: compare, left: sales, comparator: <, right: 50000}
      vis: {chart: bar}
  - question: products whose sales dropped more than 20% month over month in July
    restatement: 'Sales period on period by product; order date 2025-07-01 to 2025-07-31; keeping each product where sales fell by over 20% period on period; period on period: 2025-07-01 to 2025-07-31 against 2025-06-01 to 2025-06-30'
    tokens: products/table whose/ignored sales/metric dropped/task more than/task 20%/number month over month/task in July/period
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous}]}]
      dimensions: [product_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: previous}]}, comparator: <, right: -0.2}
      vis: {chart: bar}
  - question: what percentage of revenue comes from East China
    restatement: Sales (华东) and sales (华东) share; all dates; the share is of sales whatever the region
    tokens: what/task percentage/task of/ignored revenue/metric comes/ignored from/ignored East China/value
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, filter: {type: in, dimension: region, values: [华东]}}, {type: metric, id: sales, part: {type: in, dimension: region, values: [华东]}, calculations: [{type: share}]}]
      vis: {chart: kpi}
  - question: Q1 vs Q2 profit
    restatement: Gross profit by period; order date 2025-01-01 to 2025-03-31 and 2025-04-01 to 2025-06-30
    tokens: Q1 vs Q2/period profit/metric
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-01-01, end: 2025-04-01, unit: quarter}, {start: 2025-04-01, end: 2025-07-01, unit: quarter}]}]
      vis: {chart: bar}
  - question: distribution of order amount
    restatement: Order count by order amount range (10 of equal width); all dates
    tokens: distribution/task of/ignored order amount/dimension
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      dimensions: [{id: order_amount, bins: {count: 10}}]
      vis: {chart: histogram}
  - question: sales by region with totals
    restatement: Sales by region; all dates; with a total of the groups shown
    tokens: sales/metric by/task region/dimension with totals/task
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      totals: true
      vis: {chart: bar}
  - question: rank stores by attainment
    restatement: 'Attainment and attainment rank by store; all dates; sorted by attainment, highest first'
    tokens: rank/task stores/table by/ignored attainment/metric
    intent:
      subject: sales
      metrics: [attainment, {type: metric, id: attainment, calculations: [{type: rank}]}]
      dimensions: [store_name]
      sort: [{by: attainment}]
      vis: {chart: bar}
  - question: orders without a delivery date
    restatement: Each order; all dates; where delivery date is empty
    tokens: orders/table without/task a/ignored delivery date/dimension
    intent:
      subject: sales
      table: orders
      dimensions: [order_no]
      filter: {type: empty, dimension: received_date}
  - question: revenue for non-gold customers
    restatement: Sales; all dates; where membership level is not 金卡
    tokens: revenue/metric for/ignored non-/task gold/value customers/table
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: not, item: {type: in, dimension: member_level, values: [金卡]}}
      vis: {chart: kpi}
  - question: bottom four cities by profit
    restatement: 'Gross profit by city; all dates; sorted by gross profit, lowest first, the first 4'
    tokens: bottom/task four/number cities/dimension by/ignored profit/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [city]
      sort: [{by: profit, order: asc}]
      limit: {count: 4}
      vis: {chart: bar}
  - question: top twenty-one products by units sold
    restatement: 'Units sold by product; all dates; sorted by units sold, highest first, the first 21'
    tokens: top/task twenty-one/number products/table by/ignored units sold/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [product_name]
      sort: [{by: quantity}]
      limit: {count: 21}
      vis: {chart: bar}
  - question: customers with age between 30 and 40
    restatement: Each customer; where age is at least 30 岁 and age is at most 40 岁
    tokens: customers/table with/ignored age/dimension between/task 30/number and/task 40/number
    subjects: [sales]
    intent:
      subject: sales
      table: customers
      dimensions: [customer_name]
      filter: {type: and, items: [{type: compare, left: {type: column, id: age}, comparator: '>=', right: 30}, {type: compare, left: {type: column, id: age}, comparator: <=, right: 40}]}
  - question: the 3 highest order amounts
    restatement: 'Order rows: order number and order amount; all dates; sorted by order amount, highest first, the first 3'
    tokens: the/ignored 3/number highest/task order amounts/dimension
    subjects: [sales]
    intent:
      subject: sales
      kind: detail
      table: orders
      metrics: [{type: column, id: order_amount}]
      dimensions: [order_no]
      sort: [{by: {type: column, id: order_amount}}]
      limit: {count: 3}
  - question: top categories by profit
    restatement: 'Gross profit by category; all dates; sorted by gross profit, highest first, the first 10'
    tokens: top/task categories/dimension by/ignored profit/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [category]
      sort: [{by: profit}]
      limit: {count: 10}
      vis: {chart: bar}
  - question: distribution of age in 20 year bands
    restatement: Customer count by age range (each 20 岁 wide)
    tokens: distribution/task of/ignored age/dimension in/task 20/number year/task bands/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: customers}]
      dimensions: [{id: age, bins: {width: 20}}]
      vis: {chart: histogram}
  - question: histogram of order amount with bin width 100
    restatement: Order count by order amount range (each 100 元 wide); all dates; as a histogram
    tokens: histogram/chart of/ignored order amount/dimension with/ignored bin width/task 100/number
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      dimensions: [{id: order_amount, bins: {width: 100}}]
      vis: {chart: histogram, asked: true}
  - question: 4 brands with the lowest margin
    restatement: 'Gross margin by brand; all dates; sorted by gross margin, lowest first, the first 4'
    tokens: 4/number brands/dimension with/ignored the/ignored lowest/task margin/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [margin]
      dimensions: [brand]
      sort: [{by: margin, order: asc}]
      limit: {count: 4}
      vis: {chart: bar}
  - question: number of customers by gender
    restatement: Customer count by gender
    tokens: number of/task customers/table by/task gender/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: customers}]
      dimensions: [gender]
      vis: {chart: bar}
  - question: which region has the most stores
    restatement: 'Store count by region; sorted by store count, highest first, the first'
    tokens: which/task region/dimension has/ignored the/ignored most/task stores/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: stores}]
      dimensions: [region]
      sort: [{by: {type: count, table: stores}}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: average profit per week this year
    restatement: Gross profit per week; order date 2025-01-01 to 2025-12-31; divided by the calendar weeks of 2025-01-01 to 2025-08-20
    tokens: average/task profit/metric per/task week/task this year/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: profit, calculations: [{type: per_period, unit: week}]}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: ratio of refunds to sales
    restatement: Refunds ÷ sales; all dates
    tokens: ratio/task of/task refunds/metric to/task sales/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: arithmetic, operator: /, left: refund, right: sales}]
      vis: {chart: kpi}
  - question: products with list price under $20
    restatement: Each product; where list price is under 20 元
    tokens: products/table with/ignored list price/dimension under/task $/task 20/number
    subjects: [sales]
    intent:
      subject: sales
      table: products
      dimensions: [product_name]
      filter: {type: compare, left: {type: column, id: list_price}, comparator: <, right: 20}
  - question: 5 highest revenue stores
    restatement: 'Sales by store; all dates; sorted by sales, highest first, the first 5'
    tokens: 5/number highest/task revenue/metric stores/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      sort: [{by: sales}]
      limit: {count: 5}
      vis: {chart: bar}
  - question: average number of orders per customer
    restatement: Average order count per customer; all dates
    tokens: average/task number of/task orders/table per/task customer/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders, calculations: [{type: across, agg: avg, dimension: customers.customer_id}]}]
      vis: {chart: kpi}
  - question: sales excluding Hangzhou in East China last month
    restatement: Sales; order date 2025-07-01 to 2025-07-31; where city is not 杭州市 and region is 华东
    tokens: sales/metric excluding/task Hangzhou/value in/ignored East China/value last month/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: and, items: [{type: not, item: {type: in, dimension: city, values: [杭州市]}}, {type: in, dimension: region, values: [华东]}]}
      vis: {chart: kpi}
  - question: top 3 cheapest products
    restatement: 'Product rows: product name and list price; sorted by list price, lowest first, the first 3 ("cheapest" is read as "list price")'
    tokens: top/task 3/number cheapest/dimension products/table
    subjects: [sales]
    intent:
      subject: sales
      kind: detail
      table: products
      metrics: [{type: column, id: list_price}]
      dimensions: [product_name]
      sort: [{by: {type: column, id: list_price}, order: asc}]
      limit: {count: 3}
  - question: 3 cheapest products
    restatement: 'Product rows: product name and list price; sorted by list price, lowest first, the first 3 ("cheapest" is read as "list price")'
    tokens: 3/number cheapest/dimension products/table
    subjects: [sales]
    intent:
      subject: sales
      kind: detail
      table: products
      metrics: [{type: column, id: list_price}]
      dimensions: [product_name]
      sort: [{by: {type: column, id: list_price}, order: asc}]
      limit: {count: 3}
  - question: top 3 stores by revenue excluding online
    restatement: 'Sales by store; all dates; where channel is not 线上; sorted by sales, highest first, the first 3'
    tokens: top/task 3/number stores/table by/ignored revenue/metric excluding/task online/value
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      filter: {type: not, item: {type: in, dimension: channel, values: [线上]}}
      sort: [{by: sales}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: revenue from customers under 30 or over 60
    restatement: 'Sales; all dates; where age is under 30 岁, or age is over 60 岁'
    tokens: revenue/metric from/ignored customers/table under/task 30/number or/task over/task 60/number
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: or, items: [{type: compare, left: {type: column, id: age}, comparator: <, right: 30}, {type: compare, left: {type: column, id: age}, comparator: '>', right: 60}]}
      vis: {chart: kpi}
  - question: cities with revenue above 100k and below 200k
    restatement: 'Sales by city; all dates; keeping each city where sales is over 100,000 元 and sales is under 200,000 元'
    tokens: cities/dimension with/ignored revenue/metric above/task 100k/number and below/task 200k/number
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [city]
      filter: {type: and, items: [{type: compare, left: sales, comparator: '>', right: 100000}, {type: compare, left: sales, comparator: <, right: 200000}]}
      vis: {chart: bar}
  - question: second highest revenue city
    restatement: 'Sales by city; all dates; sorted by sales, highest first, number 2'
    tokens: second/task highest/task revenue/metric city/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [city]
      sort: [{by: sales}]
      limit: {count: 1, offset: 1}
      vis: {chart: bar}
  - question: least profitable category
    restatement: 'Gross profit by category; all dates; sorted by gross profit, lowest first, the first ("least profitable" is read as "gross profit")'
    tokens: least profitable/metric category/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [category]
      sort: [{by: profit, order: asc}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: neither online nor livestream revenue
    restatement: Sales; all dates; where channel is not 电商 (线上 or 直播)
    tokens: neither/task online/value nor/task livestream/value revenue/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: not, item: {type: in, dimension: channel, values: [线上, 直播]}}
      vis: {chart: kpi}
  - question: sales by channel type
    restatement: Sales by channel; all dates
    tokens: sales/metric by/task channel/dimension type/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [channel]
      vis: {chart: bar}
  - question: which stores had the highest sales in 2024 and their profit that year
    restatement: 'Sales and gross profit by store; order date 2024-01-01 to 2024-12-31; sorted by sales, highest first, the first'
    tokens: which/task stores/table had/ignored the/ignored highest/task sales/metric in 2024/period and/ignored their/task profit/metric that/task year/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, profit]
      dimensions: [store_name]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year}]}]
      sort: [{by: sales}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: how many stores did more than 50k in sales
    restatement: 'Store count; where the store is one where sales is over 50,000 元'
    tokens: how many/task stores/table did/ignored more than/task 50k/number in/task sales/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: stores}]
      filter: {type: among, selection: {subject: sales, metrics: [sales], dimensions: [stores.store_id], filter: {type: compare, left: sales, comparator: '>', right: 50000}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: sales broken down by region last month
    restatement: Sales by region; order date 2025-07-01 to 2025-07-31
    tokens: sales/metric broken down/task by/task region/dimension last month/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: how many customers placed more than 3 orders in July
    restatement: 'Customer count; where the customer is one [date 2025-07-01 to 2025-07-31, where order count is over 3]'
    tokens: how many/task customers/table placed/ignored more than/task 3/number orders/table in July/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: customers}]
      filter: {type: among, selection: {subject: sales, metrics: [{type: count, table: orders}], dimensions: [customers.customer_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}], filter: {type: compare, left: {type: count, table: orders}, comparator: '>', right: 3}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: customers with more than 5 online orders this year
    restatement: Order count (线上) by customer; order date 2025-01-01 to 2025-12-31; keeping each customer where order count (线上) is over 5
    tokens: customers/table with/ignored more than/task 5/number online/value orders/table this year/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders, filter: {type: in, dimension: channel, values: [线上]}}]
      dimensions: [customer_name]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: compare, left: {type: count, table: orders, filter: {type: in, dimension: channel, values: [线上]}}, comparator: '>', right: 5}
      vis: {chart: bar}
  - question: customers with no online orders this year
    restatement: 'Each customer; where the customer is not one [date 2025-01-01 to 2025-12-31, where channel is 线上, with any order]'
    tokens: customers/table with/ignored no/task online/value orders/table this year/period
    subjects: [sales]
    intent:
      subject: sales
      table: customers
      dimensions: [customer_name]
      filter: {type: not, item: {type: among, selection: {subject: sales, table: orders, dimensions: [customers.customer_id], dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}], filter: {type: in, dimension: channel, values: [线上]}}}}
  - question: how many categories had falling sales last month
    restatement: 'Distinct category count; where the category is one [date 2025-07-01 to 2025-07-31, where sales fell period on period]'
    tokens: how many/task categories/dimension had/ignored falling/task sales/metric last month/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: category}, table: products}]
      filter: {type: among, selection: {subject: sales, metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous}]}], dimensions: [category], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}], filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: previous}]}, comparator: <, right: 0}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: stores with sales down by more than 10% last month
    restatement: 'Sales period on period by store; order date 2025-07-01 to 2025-07-31; keeping each store where sales fell by over 10% period on period; period on period: 2025-07-01 to 2025-07-31 against 2025-06-01 to 2025-06-30'
    tokens: stores/table with/ignored sales/metric down/task by/task more than/task 10%/number last month/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous}]}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: previous}]}, comparator: <, right: -0.1}
      vis: {chart: bar}
  - question: online share of sales by region last month
    restatement: 'Sales (线上) and sales (线上) share by region; order date 2025-07-01 to 2025-07-31; the share is of sales within the same region, whatever the channel'
    tokens: online/value share/task of/ignored sales/metric by/task region/dimension last month/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, filter: {type: in, dimension: channel, values: [线上]}}, {type: metric, id: sales, part: {type: in, dimension: channel, values: [线上]}, calculations: [{type: share}]}]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: pie}
  - question: share of online sales in East China last month
    restatement: Sales (线上) and sales (线上) share; order date 2025-07-01 to 2025-07-31; where region is 华东; the share is of sales whatever the channel
    tokens: share/task of/ignored online/value sales/metric in/ignored East China/value last month/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, filter: {type: in, dimension: channel, values: [线上]}}, {type: metric, id: sales, part: {type: in, dimension: channel, values: [线上]}, calculations: [{type: share}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: region, values: [华东]}
      vis: {chart: kpi}
  - question: category share of sales within each region last month
    restatement: 'Sales and sales share by category and region; order date 2025-07-01 to 2025-07-31; the share is of sales within the same region, over every category'
    tokens: category/dimension share/task of/ignored sales/metric within/ignored each/task region/dimension last month/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: share, across: [category]}]}]
      dimensions: [category, region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: stacked_bar}
  - question: lowest margin products among the top 10 by sales
    restatement: 'Gross margin by product; all dates; where the product is one of the top 10 by sales; sorted by gross margin, lowest first, the first'
    tokens: lowest/task margin/metric products/table among/ignored the/ignored top/task 10/number by/ignored sales/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [margin]
      dimensions: [product_name]
      filter: {type: among, selection: {subject: sales, metrics: [sales], dimensions: [product_name], sort: [{by: sales}], limit: {count: 10}, vis: {chart: bar}}}
      sort: [{by: margin, order: asc}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: how many of our stores were down on sales last month
    restatement: 'Store count; where the store is one [date 2025-07-01 to 2025-07-31, where sales fell period on period]'
    tokens: how many/task of/task our/ignored stores/table were down/task on/ignored sales/metric last month/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: stores}]
      filter: {type: among, selection: {subject: sales, metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous}]}], dimensions: [stores.store_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}], filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: previous}]}, comparator: <, right: 0}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: orders and sales by store last month
    restatement: Order count and sales by store; order date 2025-07-01 to 2025-07-31
    tokens: orders/table and/ignored sales/metric by/task store/table last month/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders}, sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: number of stores and customers by region
    restatement: Store count and customer count by region
    tokens: number of/task stores/table and/ignored customers/table by/task region/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: stores}, {type: count, table: customers}]
      dimensions: [region]
      vis: {chart: bar}
  - question: online vs offline sales by region last month
    restatement: Sales by channel and region; order date 2025-07-01 to 2025-07-31; where channel is 线上 or 线下
    tokens: online/value vs/task offline/value sales/metric by/task region/dimension last month/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [channel, region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: channel, values: [线上, 线下]}
      vis: {chart: grouped_bar}
  - question: monthly sales of last year's top 3 products
    restatement: 'Sales by product and month; order date 2024-01-01 to 2024-12-31; where the product is one [date 2024-01-01 to 2024-12-31, of the top 3 by sales]'
    tokens: monthly/task sales/metric of/ignored last year's/period top/task 3/number products/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [product_name, {grain: month}]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: among, selection: {subject: sales, metrics: [sales], dimensions: [product_name], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}], sort: [{by: sales}], limit: {count: 3}, vis: {chart: bar}}}
      vis: {chart: line}
  - question: stores with sales up by more than 10% last month
    restatement: 'Sales period on period by store; order date 2025-07-01 to 2025-07-31; keeping each store where sales rose by over 10% period on period; period on period: 2025-07-01 to 2025-07-31 against 2025-06-01 to 2025-06-30'
    tokens: stores/table with/ignored sales/metric up/task by/ignored more than/task 10%/number last month/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous}]}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: previous}]}, comparator: '>', right: 0.1}
      vis: {chart: bar}
  - question: sales per order by store last month
    restatement: Average sales per order by store; order date 2025-07-01 to 2025-07-31
    tokens: sales/metric per/task order/table by/task store/table last month/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, calculations: [{type: across, agg: avg, dimension: orders.order_id}]}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
