play-round = 第{ $round }轮
play-heading = 第{ $round }轮 · 共{ $dice }颗
play-new-round = 第{ $round }轮，桌上共{ dice-count }。
play-bid = 叫{ bid }
play-dice-left = 还剩{ dice-count }
play-points = { $points }/{ $limit }分
play-points-taken = 已罚{ points-count }，满{ $limit }分结束
play-race-points = { $points }分，目标{ $goal }分
play-hand = { play-dice-of }：{ $faces }。
play-pass-to = 请交给{ $name }
play-peek = 看一眼{ $name }的骰盅
play-stand-in-for = 为{ $name }开启托管
play-reacted = { $name }：{ $reaction }
play-someone = 有人
play-table = 桌面
play-controls = 操作区
play-wild = 1点万能
play-not-wild = 1点不万能
play-palifico = 独骰轮
play-paused = 已暂停
play-resumed = 游戏继续。
play-resume = 继续
play-all-bids = 本轮叫骰记录
play-count = 个数
play-face = 点数
play-fewer = 减少
play-more = 增加
play-no-raise = 叫到头了
play-your-dice = 你的骰子
play-sending = 正在发送…
play-hide-dice = 盖住我的骰子
play-show-dice = 显示我的骰子
play-tap-to-see = 点一下看骰子
play-hold-to-peek = 按住自己的骰盅，随时看一眼。
play-watching = 你正在观战。
play-queued = 下一局有你的座位。
play-reclaim = 找回我的座位
play-play-next = 下一局加入
play-skip = 直接看结果
play-keep-watching = 继续观战
play-see-result = 查看结果
play-react = 表情
play-talk = 说点什么
play-palifico-round =
    独骰轮！1点不万能，{ $palifico ->
        [strict] 谁都不能改点数。
       *[lenient] 只剩一颗骰子的人才能改点数。
    }
play-turn =
    { $you ->
        [yes] 轮到你了
       *[no] 轮到{ $name }
    }
play-bidder =
    { $you ->
        [yes] 你叫
       *[no] { $name }叫
    }
play-bids = { play-bidder }{ bid }。
play-dice-of =
    { $you ->
        [yes] 你的骰子
       *[no] { $name }的骰子
    }
play-die =
    { $mark ->
        [match] { face }算数
        [wild] { face }万能
       *[other] { face }
    }
play-you-are-out =
    { $shared ->
        [yes] 这台设备上的人都出局了。
       *[no] 你出局了，留下来起哄吧。
    }
play-take-back =
    { $you ->
        [yes] 取消托管
       *[no] { $name }回来了
    }
play-next =
    { $seconds ->
        [none] 下一轮
       *[other] 下一轮（{ $seconds }）
    }
play-next-soon =
    { $seconds ->
        [none] 等待下一轮
       *[other] { $seconds }秒后开始下一轮
    }

odds-liar = 开 { $chance }
odds-exact = 猜准 { $chance }
odds-raise = 你叫的 { $chance }
odds-standing = { bid }：概率{ $chance }

reaction-1f602 = 笑哭
reaction-1f631 = 吓到了
reaction-1f914 = 嗯…
reaction-1f44f = 鼓掌
reaction-1f525 = 手气正旺
reaction-1f925 = 吹牛

reveal-more = +{ $count }
reveal-fewer = −{ $count }
reveal-others-out = { reveal-others-lose }{ $out }出局。
reveal-counted = 实有
reveal-counting = 正在数…
guess-turn =
    { $you ->
        [yes] 你来猜
       *[no] { $name }来猜
    }
guess-waiting = 大家正在猜
guess-question = 够不够数？
reveal-scores =
    { $sign ->
        [1] { $you ->
            [yes] 你得{ $count }分。
           *[no] { $name }得{ $count }分。
        }
        [-1] { $you ->
            [yes] 你扣1分。
           *[no] { $name }扣1分。
        }
       *[other] { $you ->
            [yes] 你没有分可扣。
           *[no] { $name }没有分可扣。
        }
    }
reveal-guessed =
    { $right ->
        [yes] 你猜对了，+1。
       *[no] 你猜错了。
    }
reveal-stamp-exact =
    { $met ->
        [yes] 刚好
       *[no] 不准
    }
reveal-stamp =
    { $met ->
        [yes] 够数
       *[no] 不够
    }
reveal-needed = 还差{ $count }个
reveal-skip = 跳过点数
reveal-of = /
reveal-called =
    { $yourBid ->
        [yes] 你
       *[no] { $bidder }
    }叫{ bid }，{ $you ->
        [yes] 你
       *[no] { $name }
    }喊“{ $call }”。
reveal-found =
    { $count ->
        [0] 一个{ face }都没有
       *[other] 一共{ dice-of-face }
    }{ $wilds }{ reveal-no-wilds }，{ $why }。
reveal-wilds =
    { $count ->
        [0] { "" }
       *[other] （含{ spelled-count }个万能）
    }
reveal-no-wilds =
    { $notWild ->
        [palifico] （独骰轮，1点不算）
        [zhai] （叫了斋，1点不算）
       *[no] { "" }
    }
reveal-liar =
    { $met ->
        [yes] 够数
       *[no] 不够数
    }
reveal-gap =
    { $count ->
        [0] 正好叫中
       *[other] { $met ->
            [yes] 够数，还多{ spelled-count }个
           *[no] 差了{ spelled-count }个
        }
    }
reveal-exact =
    { $right ->
        [yes] 不多不少
       *[no] 没猜准
    }
reveal-loses =
    { $you ->
        [yes] 你
       *[no] { $name }
    }输掉一颗骰子。
reveal-loses-last =
    { $you ->
        [yes] 你
       *[no] { $name }
    }输掉{ reveal-all-dice }，出局。
reveal-all-dice = 最后{ reveal-dice }
reveal-loses-gap =
    { $you ->
        [yes] 你
       *[no] { $name }
    }按差额输掉{ reveal-dice }。
reveal-dice = { spelled-count }颗骰子
reveal-others-lose =
    除了{ $you ->
        [yes] 你
       *[no] { $name }
    }，每人输一颗骰子。
reveal-regains =
    { $you ->
        [yes] 你
       *[no] { $name }
    }赢回一颗骰子。
reveal-full-cup =
    { $you ->
        [yes] 你
       *[no] { $name }
    }猜对了，不过骰盅已经满了。
reveal-takes-point =
    { $you ->
        [yes] 你
       *[no] { $name }
    }被罚1分。
reveal-others-take =
    除了{ $you ->
        [yes] 你
       *[no] { $name }
    }，每人罚1分。
reveal-point-off =
    { $you ->
        [yes] 你
       *[no] { $name }
    }消掉1分罚分。
reveal-no-point =
    { $you ->
        [yes] 你
       *[no] { $name }
    }猜对了，不过没有罚分可消。

fair-warning =
    { $fault ->
        [cup] 警告：第{ $round }轮为你亮出的骰子，和当初发给你的不一样。
       *[commitment] 警告：第{ $round }轮亮出的骰子，和服务器摇出的不一样。
    }
