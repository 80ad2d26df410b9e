# What a person says to the conversation itself. A message counts only if all of it is such words.
lists:
  session_commands:
    undo: [撤销, 撤回, 回退, 后退, 上一步, 回到上一步, 返回上一步, 退回上一步, 回退一步, 退一步, 撤销上一步, 撤回上一步,
           撤销刚才的, 撤销刚才的操作, 撤销刚才的修改, 撤销上一条, 回到上一个问题, 返回上一个问题, 回到刚才, 回到刚才的问题,
           回到上一轮, 改回去, 还原, 恢复上一步]
    reset: [重新开始, 从头开始, 重新来, 重来, 从头来, 重新问, 重置, 清空, 清空上下文, 清除上下文, 清空对话, 清空会话, 新对话,
            新会话, 开始新对话, 新问题, 新的问题, 新话题, 下一个问题, 另一个问题]
    # Like reset, but no question begins with these words, so one may follow them with no punctuation.
    new_topic: [换个问题, 换一个问题, 换个话题, 换一个话题, 问个别的, 问点别的, 问个新问题]
  # Only while a clarifying question is open.
  session_answers:
    agree: [是, 是的, 对, 对的, 没错, 嗯, 好, 好的, 可以, 行, 确认, 就是它, 就这个, 就是这个]
    decline: [不是, 不对, 不, 否, 都不是, 都不对, 都不要, 不要, 不用了, 算了, 取消]
  session_ordinals:
    "1": [一, 第一, 前者, 前面那个]
    "2": [二, 第二]
    "3": [三, 第三]
    "4": [四, 第四]
    "5": [五, 第五]
    "6": [六, 第六]
    "7": [七, 第七]
    "8": [八, 第八]
    "9": [九, 第九]
    "10": [十, 第十]
    last: [最后, 最后一, 后者, 后面那个]
  session_courtesies: [请, 麻烦, 帮我, 我想, 我要, 我们, 咱们, 那就, 那么, 还是, 就, 先, 好, 好的, 好了, 嗯, 哦, 算了, 不对, 一下, 谢谢]
  session_particles: [吧, 啊, 呀]
  session_before_choice: [第, 选, 选择, 选项, 我选, 要, 用, 按, 按照, 看, 查, 是, 对, 是的, 指, 是指, 指的是, 我指的是, 我是说,
                          我说的是, 我问的是, 我要的是, 我的意思是, 当然是, 应该是, 作为]
  session_after_choice: [个, 项, 种, 条, 选项, 的, 那个, 这个, 里的, 算, 来算, 看, 来看, 就行, 就好, 就可以]
