stages:
  vis: [encodings]

words:
  CHART:
    table: [表格, 表格形式, 列表形式, as a table, in a table]
    kpi: [指标卡, kpi]
    bar: [柱状图, 柱形图, 条形图, 柱图, 条状图, bar, bars, barchart, bargraph, barplot, column chart, column graph, columns]
    grouped_bar: [分组柱状图, 簇状柱形图, 并列柱状图, grouped bar, clustered bar, grouped bars]
    stacked_bar: [堆叠柱状图, 堆积柱状图, 堆叠条形图, 堆积柱形图, 堆叠图, 堆积图, stacked bar, stacked bars, stacked column, stacked barchart]
    line: [折线图, 曲线图, 线图, 趋势图, 走势图, 折线, line, lines, linechart, linegraph, lineplot, trendline, multi-line]
    area: [面积图, area chart, area graph, stacked area]
    pie: [饼图, 饼状图, 扇形图, 环形图, pie, donut, piechart]
    scatter: [散点图, 散点, 气泡图, scatter, scatterplot, scatterplots, scattergram, scatter-plot, dot plot, points, bubble, xyplot, xy plot, scatter-plots, scatterchart, scattergraph, scattered]
    histogram: [直方图, 分布图, histogram, histograms]
    heatmap: [热力图, 热图, heatmap, heat map]
  DRAWING: [图, 图表, 画图, 作图, 图形, 形式, 横轴, 纵轴, x轴, y轴, chart, charts, graph, graphs, plots, diagram, 进度图, 对比图, 示意图, 统计图, 分析图, 效果图, 看板]
  CORRELATION:
    [相关性, 关系, 关联, 相关关系, 是否相关, 有没有关系, correlation, correlations, correlate, correlated, correlates, relationship, relationships, relation, relate, relates, related, associated, association, affect, affects, impact, influence, vary, varies, varied, varying, variation, depend, depends, differ, differs, correlating, relating, comparison between, connection, link between, effect, effects, impacts, influences, dependence, dependent, in relation to, interact]
  CHANNEL:
    color: [着色, 上色, 颜色, 配色, 区分颜色, 颜色区分, 图例, color, colors, colored, coloring, colour, coloured, colouring, color coded, color-coded, color code, colorized, colorize, legend, hue, highlight, highlighted, highlighting, differentiate, differentiated, distinguish, distinguished, color-code, colour-coded, colour coded]
    stack: [堆叠, 堆积, stack, stacked, stacking]
    facet: [分面, 分图, 小多图, facet, faceted, facets, facetted, split, splitting, small multiples, small multiple, multiples, multiple, separate, separated, separating, panel, panels, subplots, trellis, faceting, trellised, paneled, subplot, separate charts, one chart]

rules:
  encodings:
    - {id: vis.channel_before, pattern: "channel:CHANNEL DRAWING|CHART|THESE|TABLE? IS|IN|OF|BY|HAS|TO? THESE? field:TOPIC|FIELD|NUMBER_FIELD", gives: ENCODING, action: encoding, examples: [sales by region colored by channel]}
    - {id: vis.channel_after, pattern: "BY? field:TOPIC|FIELD|NUMBER_FIELD IN|TO|IS? channel:CHANNEL >!BY|TOPIC|FIELD|IS|IN|OF|HAS|CHART|DRAWING", gives: ENCODING, action: encoding, examples: [各大区销售额，按渠道着色]}
