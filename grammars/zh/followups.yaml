# Words that change nothing in a whole question, but say how a follow-up stands to the last one.
lists:
  overall: [总, 总的, 整体, 总体, 大盘]  # rather than the part that was asked about
  everywhere: [全国, 全公司, 全集团, 整个公司]
  summed: [一共, 总共, 合计, 总计, 共计, 共, 加起来, 加在一起, 加一起, 合起来]
  beneath: [下面的, 底下的, 旗下, 下属, 下辖]
  splitting: [拆, 拆开, 拆分, 拆解, 拆一拆, 分开]
  own: [占各自, 占自己, 占自身]
  that_day: [那天, 那一天]
  that_month: [那个月, 那一个月]
  counting: [有多少, 有几]
  continuing: [和, 跟, 以及]
  both_figures: [这两项, 两项指标, 两个指标, 这两个数, 两个数, 这两个值, 两个值, 这两样]
  totals: [总数, 总量]
  how: [怎么样, 怎样, 如何, 咋样]
