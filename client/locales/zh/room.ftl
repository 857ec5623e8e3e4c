lobby-your-name = 你的名字
lobby-welcome = 来，坐下一起玩
people-sit = 入座
lobby-full = 座位满了，不过你可以观战。
lobby-last-game = 复盘上一局
lobby-start = 开始游戏
lobby-joined =
    { $you ->
        [yes] 你
       *[no] { $name }
    }入座了。

invite-title = 邀请

people-add-here = 在本机添加玩家
people-device-of = { $names }的设备
people-claim-lapsed = 你离开期间，座位申请已失效，请重新申请。
people-ask-host = 向房主申请
people-watcher =
    { $tv ->
        [yes] 电视{ $tag }
       *[no] 访客{ $tag }
    }

tag-away = 暂离
tag-out = 出局
tag-ready = 已准备
tag-stand-in = 托管
tag-moved = 已转移
tag-left = 已离开

menu-this-device = 房间{ $code } · 本机是{ $tag }
menu-title = 菜单
menu-pause = 暂停游戏
menu-end-game = 结束本局
menu-sure-end = 本局不分胜负，所有人回到大厅。
menu-to-lobby = 调整玩家或规则
menu-last-round = 上一轮
menu-players = 玩家
menu-tv = 切换到电视画面
menu-play-here = 在本机上玩
menu-home = 首页
menu-leave = 离开房间
menu-sure-leave = 本机将让出所有座位。没打完的一局由托管接手。
menu-sure-leave-club = 本机将让出所有座位，俱乐部仍留在首页。没打完的一局由托管接手。
menu-mute = 关闭声音
menu-unmute = 打开声音
menu-mute-talk = 屏蔽表情和快捷语
menu-unmute-talk = 显示表情和快捷语

club-keep = 保留这一桌
club-title = 俱乐部
club-recovered = 本机已成为俱乐部管理员。请在菜单里打开“俱乐部”。
club-gone = 俱乐部“{ $club }”已不存在，可能已被删除或闲置太久。
club-forget = 从本机移除俱乐部
club-sure-forget =
    俱乐部将从本机首页消失，{ $organiser ->
        [yes] 但仍会继续存在。只有用管理员链接，你才能重新成为管理员。
       *[no] 你的成绩仍留在排行榜上。
    }

settings-title = 本桌设置
settings-odds = 显示概率
settings-hints = 提示
settings-speed = 速度
settings-relaxed = 悠闲
settings-normal = 正常
settings-fast = 快速

notice-stand_in = { $name }已进入托管。
notice-timed_out = { $name }超时，已进入托管。
notice-taken_back = { $name }回来了。
notice-left = { $name }离开了。
notice-removed = 房主移除了{ $name }。
notice-queued = { $name }将在下一局加入。
notice-renamed = { $name }改名为{ $to }。
notice-game_ended = 房主结束了本局。
notice-restored = 这一桌已从备份恢复。进行中的一轮已重新摇骰。
notice-failed_over = 服务器存储曾中断，最近几步可能已丢失。进行中的一轮已重新摇骰。
notice-seat_recovered = { $name }从另一台设备取回了座位。进行中的一轮已重新摇骰。
notice-host-tv = 现在由电视当房主。
notice-you-removed = 房主已把你移出本桌。
notice-claim_denied = 房主拒绝把{ $name }的座位交给你。
notice-seat_moved =
    { $name }的座位已转到{ $count ->
        [0] 另一台设备
       *[other] { $to }的设备
    }。
notice-seat_moved_to_host =
    { $name }的座位已转到房主的设备{ $count ->
        [0] 。
       *[other] ，与{ $to }共用。
    }
notice-host =
    现在由{ $count ->
        [0] 一位观众
       *[other] { $to }
    }当房主。
