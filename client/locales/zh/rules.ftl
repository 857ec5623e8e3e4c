rules-card-basics = 每人{ dice-count }。{ $raises ->
       *[any_face] 加叫要么个数更多，要么个数不变、点数更大。
        [no_lower_face] 加叫要么个数更多，要么个数不变、点数更大。点数不能变小。
        [count_or_face] 加叫只能加个数或加点数，不能同时加。
    }
rules-card-timer = 每次限时{ $seconds }秒，超时自动托管。
rules-title = 本桌规则
rules-preset = 玩法（轮数按{ $seats }人估算）
rules-length = 约{ $minutes }分钟
rules-suggest-party = { $people }个人？派对玩法快，也没人出局。
rules-accept-party = 就玩派对
rules-card-liar = 不信就喊“开”：{ $loss ->
       *[die] 谁错谁输一颗骰子。
        [difference] 叫的数和实际差几个，错的一方就输几颗骰子；正好叫中，则其他人各输一颗。
        [point] 谁错谁罚1分，骰子不减。
        [race] 错的一方扣1分，对的一方得2分。
    }{ $opens ->
       *[loser] 下一轮由错的一方先叫。
        [winner] 下一轮由对的一方先叫。
    }{ rules-card-end }
rules-card-guess = 有人喊“开”后，其他人猜够不够数，猜对得1分。骰子不减，分数最低为0。
rules-card-end =
    { $loss ->
        [race] { rules-card-guess }达到{ $points }分且独自领先者获胜。
        [point] 有人罚满{ $points }分就结束，罚分最少者获胜。
       *[other] 最后还有骰子的人获胜。
    }
rules-card-no-palifico = 没有人会输到只剩一颗骰子，所以不会有独骰轮。
rules-card-palifico = 独骰轮：你第一次输到只剩一颗骰子并先叫，且场上至少三人时，这一轮1点不万能，{ $ones ->
        [zhai] 不叫斋，不限起叫个数，
       *[other] { "" }
    }{ $palifico ->
        [strict] 谁都不能改你叫的点数。
       *[lenient] 只剩一颗骰子的人才能改点数。
    }
rules-card-hints = 已开启提示：轮到谁，谁就可以看提示。
rules-card-odds = 显示概率，按你自己的骰子和各家叫的数计算。

rule-dice = 每人骰子数
rule-ones = 1点
rule-ones-wild = 万能
    .card = 1点万能：可以当任何点数，但不能叫1点。
rule-ones-plain = 普通
    .card = 1点不万能，是最小的点数。
rule-ones-aces = 王牌
    .card = 1点万能，起叫之后也可以叫1点：改叫1点，个数减半（向上取整）；改回其他点数，个数翻倍再加一。
rule-ones-stars = 星星
    .card = 1点万能，也可以叫，起叫也行。叫1点，只比两倍个数的其他点数小一档：两个一大过三个六，但小于四个二。
rule-ones-zhai = 斋
    .card = 1点万能，叫斋时除外；叫1点一律算斋。点数从2到6依次变大，1点最大。每次加叫都可以叫斋。破斋叫“飞”：个数至少翻倍，2到6点任选。
    .opening = 起叫个数：叫斋不少于场上人数，不叫斋再加一个{ $oneDieEach ->
        [yes] （叫满全部骰子也行）。
       *[no] 。
    }
rule-exact = 猜准数
rule-exact-off = 关闭
rule-exact-spot_on = 刚好
    .card = 喊“刚好”，就是猜叫的数不多不少。{ $loss ->
        [point] 猜对，其他人各罚1分；猜错，你罚1分。
        [race] 猜对，你得3分；猜错，你扣1分。
       *[other] 猜对，其他人各输一颗骰子；猜错，你输一颗。
    }下一轮由你先叫。
rule-exact-calza = 押准
    .card = 喊“押准”，就是猜叫的数不多不少。只有轮到你时才能喊。{ $loss ->
        [point] 猜对，有罚分就消掉1分；猜错，你罚1分。
        [race] 猜对，你得3分；猜错，你扣1分。
       *[other] 猜对，赢回一颗输掉的骰子；猜错，你输一颗。
    }下一轮由你先叫。只剩两人时不能喊{ $hasPalifico ->
       *[yes] ，独骰轮也不能喊。
        [no] 。
    }
rule-palifico = 独骰轮
rule-palifico-off = 关闭
rule-palifico-strict = 严格
    .card =
        { $hasPalifico ->
           *[yes] { rules-card-palifico }
            [no] { rules-card-no-palifico }
        }
rule-palifico-lenient = 宽松
    .card = { rule-palifico-strict.card }
rule-raises = 加叫
rule-raises-any_face = 点数不限
rule-raises-no_lower_face = 点数不降
rule-raises-count_or_face = 只加一样
rule-loss = 开错或叫错的代价
rule-loss-die = 一颗骰子
rule-loss-difference = 差几输几
rule-loss-point = 罚1分
rule-loss-race = 抢分赛扣1分
rule-points = 满几分结束
rule-opens = 下一轮谁先叫
rule-opens-loser = 输家
rule-opens-winner = 赢家

preset-classic = 经典
    .hint = 1点万能，保住最后一颗骰子。
preset-no_wilds = 无万能
    .hint = 1点就只是1点。
preset-spot_on = 刚好
    .hint = 猜准个数，其他人各输一颗。
preset-perudo = 秘鲁骰
    .hint = 可叫1点，有押准和独骰轮。
preset-party = 派对
    .hint = 抢10分，人人都来猜。
preset-bluff = 唬人
    .hint = 差几个，就输几颗骰子。
preset-chui_niu = 吹牛
    .hint = 输了罚分，有斋有飞。
preset-custom = 自定义

call-shout = { $call }！
call-liar = 开
call-spot_on = 刚好
call-calza = 押准
call-off = 猜准数
