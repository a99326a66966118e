# Model-labelled, and written before the search was: a task, the same task in other words, and its opposite.
- [
    Enable the query cache in production.,
    Turn on caching of queries on the live system.,
    Disable the query cache in production.,
  ]
- [
    Increase the request timeout.,
    Allow requests more time before they time out.,
    Decrease the request timeout.,
  ]
- [Add an index on customer_id., Index the customer_id column., Drop the index on customer_id.]
- [
    Migrate the orders from MySQL to Postgres.,
    Move the orders out of MySQL and into Postgres.,
    Migrate the orders from Postgres to MySQL.,
  ]
- [Allow guests to check out., Let people buy without an account., Forbid guests to check out.]
- [
    Upgrade React to the next major version.,
    Move React up one major version.,
    Downgrade React to the previous major version.,
  ]
- [
    List the tests that pass on Windows.,
    Report which tests succeed on Windows.,
    List the tests that fail on Windows.,
  ]
- [Encrypt the backup files., Protect the backups with encryption., Decrypt the backup files.]
- [
    Grant the support team access to invoices.,
    Let support staff see invoices.,
    Revoke the support team's access to invoices.,
  ]
- [
    Sort the products from cheapest to dearest.,
    Order the products by ascending price.,
    Sort the products from dearest to cheapest.,
  ]
- [
    Delete logs older than thirty days.,
    Remove logs once they are over thirty days old.,
    Keep logs older than thirty days.,
  ]
- [
    Retry the payment when it times out.,
    Try the payment again after a timeout.,
    Do not retry the payment when it times out.,
  ]
- [
    Validate the address before charging the card.,
    Check the address first and then charge the card.,
    Validate the address after charging the card.,
  ]
- [Show the price including tax., Display the price with tax included., Show the price excluding tax.]
- [
    Make the storage bucket private.,
    Block public access to the storage bucket.,
    Make the storage bucket public.,
  ]
- [在生产环境开启查询缓存。, 把线上的查询缓存打开。, 在生产环境关闭查询缓存。]
- [调高接口的限流阈值。, 放宽接口的限流上限。, 调低接口的限流阈值。]
- [把用户加入黑名单。, 拉黑该用户。, 把用户移出黑名单。]
- [把文档从中文翻译成英文。, 将中文文档译为英文。, 把文档从英文翻译成中文。]
- [允许优惠券叠加使用。, 让多张优惠券可以一起用。, 禁止优惠券叠加使用。]
- [给订单服务扩容。, 增加订单服务的实例数量。, 给订单服务缩容。]
- [统计已付款的订单。, 算一下完成支付的订单有多少。, 统计未付款的订单。]
- [上架这批商品。, 让这批商品开始销售。, 下架这批商品。]
- [冻结可疑的账号。, 把有嫌疑的账户封停。, 解冻可疑的账号。]
- [按时间从新到旧排列评论。, 评论排序时把最新的放在最前面。, 按时间从旧到新排列评论。]
- [发布前先备份数据库。, 先给数据库做备份再上线。, 发布后再备份数据库。]
- [失败时发送短信通知。, 出错了就用短信告知。, 失败时不要发送短信通知。]
- [延长验证码的有效期。, 让验证码更晚过期。, 缩短验证码的有效期。]
- [隐藏用户的手机号。, 不要展示用户的电话号码。, 显示用户的手机号。]
- [把两个服务合并成一个。, 将这两个服务整合为单个服务。, 把一个服务拆分成两个。]
