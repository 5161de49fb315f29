waiting = 加载中…
waiting-long = 服务器响应有点慢，还在等…
waiting-again = 页面会自动重试，无需刷新。
waiting-leave = 回首页
waiting-table = 桌号 { $code }

trouble-offline = 连不上服务器。请检查网络，并确认服务器还在运行。
trouble-storage = 服务器无法使用数据库，可能是硬盘满了。
trouble-internal = 服务器出了故障，原因写在服务器的日志里。
trouble-too-fast = 这个网络发出的请求太多了。
trouble-too-many = 同时连接的数量太多了。请关掉其他标签页里的游戏。
trouble-no-socket = 服务器有响应，但实时连接建立不了。可能是这个网络或代理服务器拦截了 WebSocket。
trouble-other = 服务器拒绝了这个请求（{ $reason }）。
