waiting = 載入中…
waiting-long = 伺服器回應有點慢，還在等…
waiting-again = 頁面會自動重試，不用重新整理。
waiting-leave = 回首頁
waiting-table = 桌號 { $code }

trouble-offline = 連不上伺服器。請檢查網路，並確認伺服器還開著。
trouble-storage = 伺服器無法使用資料庫，可能是硬碟滿了。
trouble-internal = 伺服器出了狀況，原因寫在伺服器的記錄檔裡。
trouble-too-fast = 這個網路送出的要求太多了。
trouble-too-many = 同時連線的數量太多了。請關掉其他分頁裡的遊戲。
trouble-no-socket = 伺服器有回應，但即時連線接不上。可能是這個網路或代理伺服器擋住了 WebSocket。
trouble-other = 伺服器拒絕了這個要求（{ $reason }）。
