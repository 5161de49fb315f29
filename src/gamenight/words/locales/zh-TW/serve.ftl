serve-ready = gamenight 已啟動： { $url }
serve-needs-lan = 目前只有這台電腦能開啟。要讓手機加入，請加上 --lan 重新啟動。
serve-no-network = 這台電腦沒有連上網路，手機暫時無法加入。
serve-phones = 手機請開啟 { $url } ，或掃描：
serve-other-address = 如果打不開，請改試 { $url }
serve-stop = 按 Ctrl-C 停止。遊戲都已存檔，重新啟動後可以接著玩。
backup-done = 已備份到 { $file } 。要還原時，請複製一份，再用 --database 指定它來啟動。
backup-dumped = 已備份到 { $file } 。要還原時，請先停止所有伺服器，再執行：pg_restore --clean --if-exists --no-owner --single-transaction --dbname=URL FILE
