// The page's own words, each as [Chinese, English]. An answer comes in the language of its question.

import { el } from "./dom.js";

const WORDS = {
  tagline: ["同样的问题，同样的答案", "The same answer every time, with reasons"],
  otherLanguage: ["English", "中文"],
  afresh: ["新对话", "New chat"],
  welcome: ["想了解哪些数据？", "What would you like to know?"],
  introduction: [
    "用中文或英文提问，可以接着追问。每个答案都说明是怎么理解的；没看懂的词会标出来，绝不猜。",
    "Ask in English or Chinese, then follow up. Each answer shows how your words were read, and a word that isn't understood is marked, never guessed.",
  ],
  question: ["输入问题", "Ask a question"],
  completions: ["补全建议", "Suggestions"],
  send: ["发送", "Send"],
  stop: ["停止", "Stop"],
  close: ["关闭", "Close"],
  working: ["正在查询…", "Working…"],
  unreachable: ["无法连接服务，请稍后重试。", "The service can't be reached. Try again shortly."],
  retry: ["重试", "Try again"],

  keyTitle: ["需要 API 密钥", "An API key is needed"],
  keyAdvice: ["密钥只保存在这个标签页里。", "It is kept in this tab only."],
  keyWrong: ["这个密钥无效，请检查后重试。", "That key was not accepted. Check it and try again."],
  key: ["API 密钥", "API key"],
  proceed: ["继续", "Continue"],

  readAs: ["理解为", "Read as"],
  parsesOnly: ["服务没有连接数据库，只给出 Intent 和 SQL。", "The service has no database, so it gives only the Intent and SQL."],
  chart: ["图表", "Chart"],
  table: ["表格", "Table"],
  chartFailed: ["图表无法显示，请看表格。", "The chart can't be drawn. See the table."],
  firstRows: ["共 {1} 行，这里显示前 {0} 行，其余请下载查看。", "The first {0} of {1} rows. The download has the rest."],
  download: ["下载 CSV", "Download CSV"],
  next: ["接着问", "Ask next"],
  sources: ["出处", "Sources"],
  helpful: ["有帮助", "Helpful"],
  unhelpful: ["没帮助", "Not helpful"],
  recorded: ["已记录，谢谢", "Noted, thank you"],
  notRecorded: ["服务未开启日志，反馈没有保存", "Not saved: the service keeps no log"],

  "status.ok": ["已回答", "Answered"],
  "status.clarify": ["请选择", "Please choose"],
  "status.unsupported": ["无法回答", "Can't answer"],
  "status.rejected": ["与数据无关", "Not about the data"],
  "status.denied": ["不允许", "Not allowed"],
  "status.stopped": ["已停止", "Stopped"],
  "status.error": ["出错了", "Something went wrong"],

  "role.metric": ["指标", "metric"],
  "role.dimension": ["维度", "dimension"],
  "role.event": ["日期", "date"],
  "role.table": ["对象", "table"],
  "role.value": ["取值", "value"],
  "role.group": ["组合", "group"],
  "role.slang": ["简称", "slang"],
  "role.subject": ["主题", "subject"],
  "role.period": ["时间", "period"],
  "role.number": ["数", "number"],
  "role.task": ["运算", "operator"],
  "role.chart": ["图表", "chart"],
  "role.ignored": ["忽略", "ignored"],
  "role.unknown": ["未理解", "unknown"],

  trace: ["处理过程", "How it was answered"],
  showTrace: ["查看过程", "Show steps"],
  traceEmpty: [
    "提问后，这里会实时显示每一步及其依据。",
    "Once you ask, each step appears here as it happens, with the evidence for the subject chosen.",
  ],
  timeline: ["时间线", "Timeline"],
  routing: ["主题依据", "Routing evidence"],
  reading: ["逐词解读", "Word by word"],
  rows: ["{0} 行", "rows: {0}"],
  estimate: ["约读取 {0} 行", "reads about {0} rows"],
  "step.parse": ["理解问题", "Read the question"],
  "step.compile": ["生成 SQL", "Compile SQL"],
  "step.cost_check": ["检查开销", "Check the cost"],
  "step.run": ["执行查询", "Run the query"],
  "step.summarize": ["生成摘要", "Summarize"],
  "step.sources": ["查阅词典", "Look up the dictionary"],
  "purpose.tie": ["核对是否并列", "Look for a tie"],
  "purpose.coverage": ["查看数据的起止", "Find the data's dates"],
  "purpose.attribution": ["按维度拆解变化", "Break the change down"],
  queries: ["{0} 次查询", "queries: {0}"],
  covers: ["覆盖 {0} 的字", "covers {0}"],
  margin: ["领先 {0}", "ahead by {0}"],
  // The parser gives its reasons in English.
  "it explains the most of the question": ["它能解释问题中最多的词"],
  "it asks what words mean": ["问的是词语的含义"],
  "it continues the previous turn": ["延续上一轮的主题"],
  "only it can answer": ["只有它能回答"],
  "a tie": ["几个主题同样符合"],
  "a tie, which the previous subject broke": ["同样符合，沿用上一轮的主题"],
  "a tie, which past use broke": ["同样符合，取用得最多的主题"],
};

const preferred = sessionStorage.getItem("nl2intent.language") ?? navigator.language;
export let language = preferred.startsWith("zh") ? "zh" : "en";

/** A name with no entry is shown as it is, without its prefix. */
export function word(name, ...values) {
  const text = WORDS[name]?.[language === "zh" ? 0 : 1] ?? name.replace(/^\w+\./, "");
  return text.replace(/\{(\d)\}/g, (_, at) => values[at].toLocaleString("en"));
}

/** An element that holds a word, and follows a change of language. */
export function worded(selector, name, attributes = {}, ...values) {
  return el(selector, { "data-word": name, "data-values": JSON.stringify(values), ...attributes }, word(name, ...values));
}

export function setLanguage(chosen) {
  language = document.documentElement.lang = chosen;
  sessionStorage.setItem("nl2intent.language", chosen);
  translate(document);
}

export function translate(root) {
  for (const node of root.querySelectorAll("[data-word]")) {
    node.textContent = word(node.dataset.word, ...JSON.parse(node.dataset.values ?? "[]"));
  }
  for (const node of root.querySelectorAll("[data-label]")) {
    node.ariaLabel = word(node.dataset.label);
    if (node.matches("input")) node.placeholder = node.ariaLabel;
    if (node.matches("button")) node.title = node.ariaLabel;
  }
}
