# Model-labelled, and written before the search was. Each query has one right item: id, origin and field.
same words:
  en:
    Redis for sessions: session-store packet ruled_out
    alpine base image: docker-size packet ruled_out
    ERR_OSSL_EVP_UNSUPPORTED: node-upgrade packet conclusions
    can I raise the cache TTL: search-cache packet ruled_out
    create index concurrently in a migration: orders-index receipt ruled_out
    retry failing tests: flaky-checkout receipt ruled_out
    verifying the webhook signature: webhook-retries receipt constraints
    rate limit by IP: api-rate-limit packet ruled_out
    wildcard certificate: cert-renewal packet ruled_out
    is the replica a backup: backup-restore packet ruled_out
    photo orientation on iPhone: image-uploads receipt conclusions
    why do emails go to spam: email-spam packet task
  zh:
    乐观锁: 库存超卖 packet ruled_out
    增加Kafka消费者: 消息积压 packet ruled_out
    繁体字搜索: 中文搜索 receipt conclusions
    图形验证码有用吗: 短信验证码 packet ruled_out
    夏令时定时任务: 报表时区 receipt conclusions
    推送SDK崩溃: 安卓启动 receipt ruled_out
    审计日志保留多久: 日志费用 packet constraints
    GPU推理的成本: 推荐模型 receipt ruled_out
    openid和unionid的区别: 微信登录 packet conclusions
    能不能用蓝绿部署: 灰度发布 packet ruled_out
    用正则提取地址: 地址解析 packet ruled_out
    死信重放: 消息积压 receipt constraints
reworded:
  en:
    are we billed for unsuccessful calls: search-cache receipt conclusions
    people get logged off whenever we release: session-store packet conclusions
    give the pod more RAM: image-uploads packet ruled_out
    pause a few seconds to stabilise the spec: flaky-checkout packet ruled_out
    payment notifications come out of order: webhook-retries receipt conclusions
    remove location metadata from pictures: image-uploads packet constraints
    may we keep personal records in an American data centre: backup-restore packet constraints
    spreadsheet shows broken characters: csv-export packet conclusions
    money kept as doubles: price-rounding packet conclusions
    accessibility rule for legible colours: dark-mode packet constraints
    which old browsers do we support: bundle-split packet constraints
    throttle abusive callers: api-rate-limit packet task
  zh:
    抢购时卖出的数量比实际存货多: 库存超卖 packet task
    一条坏数据卡死了后面所有的: 消息积压 packet conclusions
    盲人怎么通过人机校验: 短信验证码 receipt constraints
    App打开太慢: 安卓启动 packet task
    线上忘了关debug: 日志费用 receipt conclusions
    刚注册的人得不到个性化内容: 推荐模型 receipt conclusions
    软删除是否合规: 账号注销 packet ruled_out
    哪些时间不允许发版: 灰度发布 packet constraints
    emoji存进去显示不出来: 表情乱码 packet task
    流水线跑得太久: 构建提速 packet task
    折扣叠加后价格变成负数: 优惠券 packet constraints
    会话总是断开: 客服长连接 packet task
other language:
  en:
    items oversold during a flash sale: 库存超卖 packet task
    add more Kafka consumers: 消息积压 packet ruled_out
    traditional characters find no products: 中文搜索 receipt conclusions
    mask phone numbers in logs: 短信验证码 packet constraints
    change the database server's time zone: 报表时区 packet ruled_out
    reading the device id before privacy consent: 安卓启动 packet constraints
    how long must audit logs be kept: 日志费用 packet constraints
    random train and test split: 推荐模型 packet ruled_out
    merge accounts by nickname: 微信登录 packet ruled_out
    idle WebSocket connections get closed: 客服长连接 packet conclusions
    run only the tests for changed folders: 构建提速 packet ruled_out
    unpaid orders hold stock for ever: 库存超卖 receipt conclusions
  zh:
    用Redis保存会话: session-store packet ruled_out
    物化视图: orders-index packet ruled_out
    不许跳过测试: flaky-checkout packet constraints
    上传大照片时内存不足: image-uploads packet task
    日志里不能出现银行卡号: webhook-retries packet constraints
    容器不能以root运行: docker-size packet constraints
    确认邮件进了垃圾箱: email-spam packet task
    客户数据不得离开欧盟: backup-restore packet constraints
    证书过期导致故障: cert-renewal packet conclusions
    发票总额差一分钱: price-rounding packet task
    给后台加深色主题: dark-mode packet task
    按时间戳去重: webhook-retries packet ruled_out
