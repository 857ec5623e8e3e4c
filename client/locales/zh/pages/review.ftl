review-title = 第{ $number }局复盘
review-lost = { $names }罚满{ points-count }，输了。
review-round = 第{ $round }轮，共{ $rounds }轮
review-see = 查看第{ $round }轮
review-out-of = { $part }/{ $whole }
review-called =
    { $you ->
        [yes] 你
       *[no] { $name }
    }{ $move ->
        [exact] 喊“{ $call }”，猜正好是{ bid }。
       *[liar] 不信有{ bid }，喊“{ $call }”。
    }
review-bid =
    { $you ->
        [yes] 你
       *[no] { $name }
    }{ $bluff ->
        [yes] 诈叫
       *[no] 叫
    }{ bid }。
review-odds =
    { $move ->
        [bid] 够数的概率{ $chance }
       *[other] 猜对的概率{ $chance }
    }
review-moment-odds = 按当时知道的算，{ review-odds }。
review-moment-lost = 可惜还是输了。
review-line = { $name }：{ $counts }。
review-column-player = 玩家
review-column-bluffs = 诈唬
review-column-calls = 开对
review-column-guesses = 猜对
review-loading = 正在复盘…
review-too-early = 这一局还没有打完任何一轮。
review-unfinished = 未完成
review-to-table = 回到桌上
review-moments-title = 精彩时刻
review-players = 诈唬与开盅
review-none = –
review-previous = 上一轮
review-next = 下一轮
review-bluff = 诈唬
review-progress = 我的战绩
review-choose = 选一手，看看为什么这样评。
review-download = 下载对局记录
review-terms = 概率按该玩家自己的骰子、各家叫的数和之前开盅的结果计算。够数的概率不到一半还叫，就算诈唬。只有教练的打法至少高出十个百分点，才会扣分。打得对也可能输，单局的准确度也只能作参考。
review-won =
    { $count ->
        [1] { $names }获胜
       *[other] { $names }并列第一
    }
review-chart =
    { $loss ->
        [point] 每轮罚分
        [race] 每轮得分
       *[other] 每轮骰子数
    }
review-about = { $rules } · { $rounds }轮
review-truth =
    { $right ->
        [yes] 够数
       *[no] 不够
    }
review-rightness =
    { $right ->
        [yes] 猜对
       *[no] 猜错
    }

moment-best_bluff = 最佳诈唬
moment-sharpest_call = 最准一开
moment-costliest_move = 最亏一手
moment-none-best_bluff = 没有特别精彩的诈唬。
moment-none-sharpest_call = 没有特别精彩的开盅。
moment-none-costliest_move = 每一手都不错。

review-whose = 玩家
review-accuracy-hint = 满分100，由教练估算。
review-costliest = 最亏的几手
review-no-slips = 没有，每一手都不错。
review-no-moves = 没有，一直没轮到这个座位。
review-better-move = 手里有{ $held }个，{ bid }的概率是{ $chance }，当时有更好的打法。
review-try = 再试一次
review-show-answer = 看答案
review-played = 实际打法
review-advised = 教练的打法
review-masters-idea = 可以试试大师的打法：
review-accuracy =
    { $you ->
        [yes] 你的准确度
       *[no] 准确度
    }

grade-good = 好手
grade-doubtful = 疑问手
grade-blunder = 昏招
grade-count-good = 好手 { $count }
grade-count-doubtful = 疑问手 { $count }
grade-count-blunder = 昏招 { $count }

habit-name-never_bluffs = 习惯：太好猜
habit-name-overbids = 习惯：叫得太冒险
habit-name-calls_too_soon = 习惯：开得太早
habit-name-calls_too_late = 习惯：开得太晚
habit-never_bluffs = { $of }次叫的都是能叫的点数里手中最多的，很容易露底。
habit-overbids = { $of }次叫骰里有{ $cases }次本来有稳得多的叫法。
habit-calls_too_soon = { $of }次喊“开”里，有{ $cases }次其实加叫更划算。
habit-calls_too_late = 教练会开的{ $of }次中，有{ $cases }次没开，反而加叫了。
review-habit-used = 这一桌有{ $level }电脑，它会利用这类习惯猜骰子。

review-luck = 运气
review-luck-hint = 骰子摇成什么样，不影响评级。
review-showdowns =
    { $showdowns ->
        [0] 这个座位没有参与过开盅对决。
       *[other] { $showdowns }次开盅对决，赢了{ $won }次。
    }
review-luck-split = 打得不好却赢了{ $lucky }次，打得好却输了{ $unlucky }次。

attempt-title = 再试一次：第{ $round }轮
attempt-table = 桌上共{ dice-count }，{ $hidden }颗看不到
attempt-earlier = 之前的叫骰
attempt-opening = 还没人叫，由你先叫。
attempt-answer = 你的答案：
attempt-another = 换个打法
attempt-done = 完成
attempt-hand =
    { $you ->
        [yes] 你的骰子
       *[no] 你拿着{ $name }的骰子
    }
fair-checked = 骰子已核验
fair-unwitnessed = 未见证摇骰
fair-failed = 骰子核验失败
