# An invented shop's packets and receipts, by id. Several share a subject, so that a query has near misses.
search-cache:
  task: Measure how much search quota the query cache saves in a week.
  conclusions: The cache key holds the normalised query alone, without the locale.
  constraints: Do not call the paid search API; replay the recorded responses.
  ruled_out: [Raising the TTL to a day, news queries came back stale]
  receipt:
    summary: The cache saves 31% of the quota on weekdays and 12% at weekends.
    conclusions: The provider charges for requests that fail with a timeout.
    ruled_out: [Counting hits in the proxy log, it samples one request in ten]
session-store:
  task: Move login sessions out of the web servers' memory.
  conclusions: Every deploy signs all users out, because sessions live in the process.
  constraints: Existing cookies must stay valid through the change.
  ruled_out: [Redis for sessions, the hosting plan allows no second stateful service]
  receipt:
    summary: Sessions now live in a Postgres table and survive a deploy.
    constraints: Expired rows must be deleted in batches of at most 5,000, or replication lags.
    ruled_out: [Sticky routing at the load balancer, a restart still loses the session]
orders-index:
  task: Speed up the order history page, which takes nine seconds for large customers.
  conclusions: The query scans the whole orders table, since customer_id has no index.
  constraints: The orders table must not be locked during business hours.
  ruled_out: [A materialised view, refreshing it takes longer than its five-minute interval]
  receipt:
    summary: A composite index brought the page down to 140 ms.
    conclusions: OFFSET pagination gets slower with every page; a keyset cursor does not.
    ruled_out:
      [Building the index inside the migration's transaction, CREATE INDEX CONCURRENTLY refuses to run there]
flaky-checkout:
  task: Find out why the checkout browser test fails about one run in eight.
  conclusions: The test clicks Pay before the address form has finished validating.
  constraints: Do not skip or quarantine any test.
  ruled_out: [Adding a fixed sleep, it still fails on slow runners]
  receipt:
    summary: The test now waits for the button to be enabled, and passed 200 runs in a row.
    conclusions: Parallel workers shared one shopping basket, because they signed in as the same user.
    ruled_out: [Retrying failed tests automatically, it hid a real double charge]
image-uploads:
  task: Stop the upload service from running out of memory on large photos.
  conclusions: Each upload is buffered whole before it is resized.
  constraints: Strip GPS coordinates from every photo before it is stored.
  ruled_out: [Doubling the container's memory limit, ten uploads at once still exhaust it]
  receipt:
    summary: Uploads are streamed through libvips, and peak memory is 180 MB.
    conclusions: iPhone pictures appear sideways unless the EXIF orientation is applied first.
    ruled_out: [ImageMagick in a subprocess, it took four seconds a picture]
webhook-retries:
  task: Make the payment webhook handler safe against repeated deliveries.
  conclusions: The payment provider redelivers an event for three days until it gets a 200.
  constraints: Never write card numbers to a log.
  ruled_out: [Deduplicating by timestamp, two real payments can share a second]
  receipt:
    summary: Events are stored under a unique event id, and repeats are acknowledged and ignored.
    conclusions: A refund event can arrive before the charge that it refers to.
    constraints: The signature must be verified against the raw body, before any JSON parsing.
docker-size:
  task: Shrink the production Docker image, which is 2.1 GB.
  conclusions: The compiler toolchain and dev dependencies are shipped in the final layer.
  constraints: The container must run as a non-root user.
  ruled_out: [An Alpine base image, the native modules crash against musl]
  receipt:
    summary: A multi-stage build on a slim Debian base gives a 240 MB image.
    conclusions: Copying the lockfile before the source lets the install layer be cached.
    ruled_out: [A distroless base, the health check needs a shell]
email-spam:
  task: Find out why order confirmation emails land in spam folders.
  conclusions: The sending domain has no DKIM record.
  constraints: Send test messages only to addresses on our own domain.
  ruled_out: [A dedicated IP address, our volume is too low to build its reputation]
  receipt:
    summary: With DKIM and DMARC in place, 98% of messages reach the inbox.
    conclusions: Gmail clips any message that is larger than 102 KB.
    constraints: An SPF record may cause at most ten DNS lookups.
bundle-split:
  task: Cut the JavaScript that the storefront loads on a first visit.
  conclusions: The date library's locale files make up 40% of the bundle.
  constraints: Safari 15 must keep working.
  ruled_out: [Loading React from a public CDN, the content security policy forbids third-party scripts]
api-rate-limit:
  task: Limit how many requests one client may make to the public API.
  conclusions: A single scraper causes 60% of the night-time traffic.
  constraints: A rejected request must get status 429 with a Retry-After header.
  ruled_out: [Limiting by IP address, whole offices share one behind NAT]
backup-restore:
  task: Prove that the nightly database backup can be restored.
  conclusions: The last three dumps are truncated, because the backup disk filled up.
  constraints: Customer data must not leave the EU region.
  ruled_out: [Relying on the read replica as a backup, a dropped table is replicated at once]
csv-export:
  task: Let merchants export their sales as a CSV file.
  conclusions: Excel garbles accented names unless the file starts with a byte order mark.
  constraints: Cells that begin with an equals sign must be escaped.
  ruled_out: [Building the file inside the request, the gateway cuts connections after 30 seconds]
node-upgrade:
  task: Upgrade the services from Node 18 to Node 22.
  conclusions: The PDF library fails with ERR_OSSL_EVP_UNSUPPORTED under OpenSSL 3.
  constraints: Upgrade one service at a time, each with a way back.
  ruled_out: [The legacy OpenSSL provider flag, the security audit forbids MD4]
dark-mode:
  task: Add a dark theme to the merchant dashboard.
  conclusions: Colours are hard-coded in 212 places instead of coming from variables.
  constraints: Text must keep a contrast ratio of at least 4.5 to 1.
  ruled_out: [Inverting the page with a CSS filter, product photos turn into negatives]
cert-renewal:
  task: Automate the renewal of the TLS certificates.
  conclusions: The March outage began when a certificate expired on a Sunday.
  constraints: Private keys must never be committed to the repository.
  ruled_out: [The HTTP-01 challenge, it cannot issue wildcard certificates]
price-rounding:
  task: Fix invoices whose total differs from the sum of their lines by one cent.
  conclusions: Prices are stored as floating-point numbers.
  constraints: Invoices that were already issued must not be altered.
  ruled_out: [Rounding only the grand total, the tax office requires rounding on each line]
库存超卖:
  task: 解决秒杀活动中商品库存超卖的问题。
  conclusions: 读取库存和扣减库存是两条语句，中间没有加锁。
  constraints: 下单接口的响应时间不得超过 200 毫秒。
  ruled_out: [乐观锁加重试, 高并发下九成请求都在反复冲突]
  receipt:
    summary: 改为带条件的单条更新语句后，压测十万次没有再出现超卖。
    conclusions: 未付款的订单会一直占用库存，没有任何任务释放它们。
    ruled_out: [在应用进程内加互斥锁, 服务有多个实例，锁互相看不见]
消息积压:
  task: 排查物流通知队列每晚积压上百万条消息的原因。
  conclusions: 一条格式错误的消息会被无限重试，堵住整个分区。
  constraints: 同一订单的消息必须按顺序处理。
  ruled_out: [增加消费者数量, Kafka 只有四个分区，多出来的消费者都在空闲]
  receipt:
    summary: 失败三次的消息转入死信队列，积压已清零。
    conclusions: 单批处理超过五分钟，消费者就会被踢出并触发再均衡。
    constraints: 重放死信前必须关闭短信发送，否则用户会收到重复通知。
中文搜索:
  task: 提高商品搜索对中文关键词的召回率。
  conclusions: 默认分析器把每个汉字拆成单独的词，结果里全是无关商品。
  constraints: 重建索引期间搜索服务不能中断。
  ruled_out: [用 LIKE 做模糊匹配, 三百万行的商品表每次都要全表扫描]
  receipt:
    summary: 换用 IK 分词器并加入品牌词典，召回率从 61% 升到 88%。
    conclusions: 港台用户输入繁体字时搜不到简体标题的商品。
    ruled_out: [给所有字段加拼音索引, 同音字带来大量误匹配]
短信验证码:
  task: 阻止机器人盗刷注册页面的短信验证码。
  conclusions: 八成的发送请求指向境外的高资费号码。
  constraints: 日志中的手机号必须脱敏。
  ruled_out: [四位数字的图形验证码, 打码平台一秒内就能识别]
  receipt:
    summary: 加上滑块验证和按号段限额后，短信费用下降了九成。
    conclusions: 验证码没有限制尝试次数，可以被暴力枚举。
    constraints: 视障用户必须有语音验证的途径。
报表时区:
  task: 修正每日销售报表与财务系统对不上的问题。
  conclusions: 报表按 UTC 切分日期，财务按北京时间切分，相差八小时。
  constraints: 不得修改已经结账月份的数据。
  ruled_out: [修改数据库服务器的时区, 所有定时任务的触发时间都会跟着偏移]
  receipt:
    summary: 查询时按店铺所在时区换算，三个月的报表已与财务一致。
    conclusions: 夏令时结束那天，凌晨的定时任务会执行两次。
    ruled_out: [在代码里固定加八小时, 海外店铺的日期仍然是错的]
安卓启动:
  task: 把安卓应用的冷启动时间降到两秒以内。
  conclusions: 十一个第三方 SDK 都在主线程上同步初始化。
  constraints: 用户同意隐私政策之前不得读取设备标识。
  ruled_out: [延长闪屏动画来掩盖等待, 用户流失率反而上升]
  receipt:
    summary: 延迟初始化非必要的组件后，冷启动为 1.6 秒。
    conclusions: 低端机上解码首页大图会造成明显掉帧。
    ruled_out: [把推送 SDK 放到子线程初始化, 部分机型会随机崩溃]
日志费用:
  task: 把每月的日志存储费用降低一半。
  conclusions: 健康检查的访问记录占全部日志的七成。
  constraints: 审计日志必须保留至少一百八十天。
  ruled_out: [对所有日志随机采样, 排查故障时恰好缺少关键的报错]
  receipt:
    summary: 丢弃健康检查记录并把旧日志转入冷存储，费用下降 58%。
    conclusions: 生产环境的支付服务一直开着调试级别的输出。
    ruled_out: [把用户编号作为指标标签, 时间序列数量暴涨，Prometheus 内存耗尽]
推荐模型:
  task: 查明新的推荐模型离线指标很好、上线后点击率却下降的原因。
  conclusions: 训练特征里混入了下单之后才产生的信息。
  constraints: 实验流量不得超过全部用户的百分之五。
  ruled_out: [随机划分训练集和测试集, 未来的行为会泄漏到训练数据里]
  receipt:
    summary: 去掉泄漏的特征并按时间划分数据后，线上点击率提高了 3%。
    conclusions: 新用户没有浏览记录，只能看到完全相同的热门商品。
    ruled_out: [在线上用 GPU 推理, 成本是收益的四倍]
优惠券:
  task: 支持一笔订单同时使用多张优惠券。
  conclusions: 先打折还是先满减，算出的金额不一样。
  constraints: 订单的实付金额不得小于零。
  ruled_out: [穷举所有优惠券组合, 超过十二张券时计算超时]
微信登录:
  task: 为小程序接入微信登录，并与已有账号打通。
  conclusions: 同一个人在不同应用里的 openid 不同，只有 unionid 相同。
  constraints: AppSecret 只能保存在服务端。
  ruled_out: [按昵称合并账号, 昵称可以重复，也可以随时修改]
表情乱码:
  task: 修复商品评论中的表情符号变成问号的问题。
  conclusions: MySQL 的 utf8 字符集每个字符最多只存三个字节。
  constraints: 转换字符集之前必须先完整备份评论表。
  ruled_out: [入库前过滤掉表情, 生僻字姓名也会一起被删掉]
灰度发布:
  task: 让新版本先发布给一小部分用户，再逐步扩大。
  conclusions: 目前回滚一次需要重新构建，耗时二十五分钟。
  constraints: 周五下午和大促期间禁止上线。
  ruled_out: [蓝绿部署, 预算不够同时运行两套完整的集群]
账号注销:
  task: 实现用户自助注销账号并删除个人信息。
  conclusions: 收货地址还被复制到了数据仓库和客服系统。
  constraints: 注销申请必须在十五个工作日内处理完毕。
  ruled_out: [只给记录打上删除标记, 法务认为这不算真正删除]
地址解析:
  task: 从用户粘贴的一段文字中自动识别收件人、电话和地址。
  conclusions: 三成的地址省略了省份，或使用了已撤销的区县名称。
  constraints: 不得把用户地址发送给第三方服务。
  ruled_out: [只用正则表达式提取, 少数民族地区的长地名几乎全部识别错误]
客服长连接:
  task: 解决在线客服聊天窗口频繁掉线的问题。
  conclusions: Nginx 会关闭空闲超过六十秒的 WebSocket 连接。
  constraints: 重连之后不能丢失任何聊天消息。
  ruled_out: [改成每秒轮询一次, 手机耗电量增加了三倍]
构建提速:
  task: 把持续集成的耗时从四十分钟缩短到十分钟。
  conclusions: 每个任务都会重新下载全部依赖。
  constraints: 来自外部贡献者的代码不得在自建机器上运行。
  ruled_out: [只运行改动目录下的测试, 漏掉了公共模块引起的回归]
