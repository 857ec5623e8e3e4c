progress-title = 我的战绩
progress-levels = 各难度战绩
progress-accuracy = 每局准确度
progress-scores = 准确度，从最早一局起：{ $scores }。
progress-score = 准确度{ "\u00A0" }{ $accuracy }
progress-games = 历史对局
progress-no-games = 用自己的座位打完一局，就会显示在这里。
progress-kept = 战绩只保存在这个浏览器里。只要房间还在，就能打开对局的复盘。
progress-not-kept = 浏览器不允许游戏保存数据，所以无法记录战绩。
progress-clear = 清空我的战绩
progress-sure = 要清空天梯进度、每日五题记录、战绩和历史对局吗？此操作无法撤销。
progress-tally =
    { $played ->
        [0] 还没玩过
       *[other] { $played }局{ $won }胜
    }
progress-mean =
    { $count ->
        [1] 目前只有一局评级，准确度{ $mean }。一局说明不了什么，再多玩几局吧。
       *[other] 最近{ $count }局平均{ $mean }。
    }
progress-game =
    { $won ->
        [yes] 战胜{ $names }
       *[no] 对阵{ $names }，落败
    }
progress-streak =
    { $days ->
        [0] 每天五题：够不够数？
       *[other] 已连续{ $days }天
    }
