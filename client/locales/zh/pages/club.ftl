club-sit-as =
    { $count ->
        [1] 以{ $names }的身份入座
       *[other] 让{ $names }入座
    }
club-someone-else = 换个名字
club-pick =
    { $first ->
        [yes] 点你的名字，或输入新名字。
       *[no] 点对方的名字，或输入新名字。
    }
club-more-names = 更多名字
club-pick-more = 这些人玩的局数较少。

club-keep-about = 把这个房间变成俱乐部。下次再玩，链接、规则和排行榜都还在。
club-keep-hint = 谁都不用注册。你将成为管理员，可以随时删除俱乐部。
club-keep-on-tv = 这台电视将成为俱乐部管理员。想用手机管理，请先把那部手机设为房主，再在手机上保留这一桌。
club-keep-button = 创建俱乐部
club-name = 俱乐部名称
club-kept = 俱乐部“{ $club }”已创建。

club-renamed = 俱乐部已改名为“{ $club }”。
club-role-lost = 链接已更换，本机不再是管理员。
club-new-invite = 更换邀请链接
club-sure-new-invite = 俱乐部将换用新链接，旧链接不再能邀请任何人。成员不受影响，并能看到新链接。
club-season = 开始新赛季
club-sure-season = 赛季排行榜将从零开始。往期赛季和总榜都会保留。
club-season-started = 新赛季从下一局开始。
club-delete = 删除俱乐部
club-sure-delete = 将为所有人删除“{ $club }”及其全部成绩和复盘，且无法撤销。
club-link = 管理员链接
club-link-about = 请把这个链接存在私密的地方。换了设备，或浏览器不记得你了，都能用它恢复管理员身份。
club-link-warning = 这不是邀请链接：任何人拿到它都能删除俱乐部。
club-link-copy = 复制私密链接
club-link-share = 发给自己
club-link-unknown = 本机没有可显示的链接，请生成一个新的。
club-link-not-on-tv = 管理员链接是私密的，电视画面不会显示。请趁没人看时，在菜单里选“在本机上玩”，再选“俱乐部”。
club-replace = 生成新链接
club-sure-replace = 旧链接将全部失效，其他设备也不再是管理员。
error-clubs_off = 这台服务器不支持俱乐部。
error-clubs_full = 服务器的俱乐部已满，请联系运维人员。
error-too_many_clubs = 你所在网络创建的俱乐部暂时达到了上限。
error-not_a_club = 这一桌还没有保留为俱乐部。
