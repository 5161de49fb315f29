serve-ready = gamenight 已启动： { $url }
serve-needs-lan = 目前只有这台电脑能打开。要让手机加入，请加上 --lan 重新启动。
serve-no-network = 这台电脑没有连上网络，手机暂时无法加入。
serve-phones = 手机请打开 { $url } ，或扫描：
serve-other-address = 如果打不开，请改试 { $url }
serve-stop = 按 Ctrl-C 停止。游戏都已存盘，重新启动后可以接着玩。
backup-done = 已备份到 { $file } 。要恢复时，请复制一份，再用 --database 指定它来启动。
backup-dumped = 已备份到 { $file } 。要恢复时，请先停止所有服务器，再运行：pg_restore --clean --if-exists --no-owner --single-transaction --dbname=URL FILE
