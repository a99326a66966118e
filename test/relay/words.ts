// Every sentence that the benchmark says to a model, in both languages.

export const LANGUAGES = ["en", "zh"] as const;
export type Language = (typeof LANGUAGES)[number];

export interface Offer {
  code: string;
  price: number;
  days: number;
  city: string;
  material: string;
  carrier: string;
}

export type Attribute = Exclude<keyof Offer, "code">;

interface Words {
  task: string;
  criterion: string;
  names: Record<"city" | "material" | "carrier", string[]>;
  constraints: Record<Attribute, (value: string | number) => string>;
  /** True, but of no use in choosing. None holds a name or a number that a constraint could have. */
  asides: string[];
  offer: (offer: Offer) => string;
  labels: Record<"received" | "notes" | "reply" | "offers", string>;
  role: string;
  write: Record<"narrative" | "trace" | "packet", string>;
  repair: string;
  choose: string;
}

export const WORDS: Record<Language, Words> = {
  en: {
    task: "Choose an offer for the new desks.",
    criterion: "The offer meets every requirement.",
    names: {
      city: ["Oslo", "Porto", "Dublin", "Vienna", "Prague", "Madrid"],
      material: ["bamboo", "steel", "glass", "walnut", "plastic", "maple"],
      carrier: ["Falcon", "Orion", "Zephyr", "Atlas", "Comet", "Nimbus"],
    },
    constraints: {
      price: (limit) => `The price must be at most ${limit} euros.`,
      days: (limit) => `Delivery must take at most ${limit} days.`,
      city: (city) => `Do not order from ${city}.`,
      material: (material) => `The desks must not be made of ${material}.`,
      carrier: (carrier) => `The carrier ${carrier} is out, because it lost our last order.`,
    },
    asides: [
      "The old desks will go to a school.",
      "The office was painted in spring.",
      "The chairs have already arrived.",
      "The design team asked for the desks.",
      "The lift was repaired last week.",
      "The new floor has a kitchen.",
    ],
    offer: ({ code, price, days, city, material, carrier }) =>
      `${code}: ${price} euros, ${days} days, from ${city}, ${material}, carrier ${carrier}`,
    labels: { received: "Handoff received:", notes: "New notes:", reply: "Reply:", offers: "Offers:" },
    role: "You are one agent in a chain. Only the last agent sees the offers and chooses. Do not choose, and invent nothing.",
    write: {
      narrative:
        "Write the handoff for the next agent, who sees nothing else. Keep every requirement that you know of, with its names and numbers. Write one paragraph of at most 60 words.",
      trace: "The next agent sees all of the above. Say in one short sentence what the new notes require.",
      packet:
        'Write the handoff for the next agent. Keep every requirement in the new notes, with its names and numbers. Write at most 60 words of Markdown, with exactly these four headings: "## Conclusions", "## Constraints", "## Ruled out", "## To verify". Under each, write short bullets, or None.',
    },
    repair: "The check refused this handoff. Write it again, whole, and mend these errors:",
    choose: "Which one offer meets every requirement? Reply with its code and nothing else.",
  },
  zh: {
    task: "为新办公桌选一份报价。",
    criterion: "所选报价满足全部要求。",
    names: {
      city: ["成都", "天津", "西安", "南京", "青岛", "长沙"],
      material: ["竹子", "不锈钢", "玻璃", "胡桃木", "塑料", "枫木"],
      carrier: ["飞鹰", "北斗", "长风", "天马", "流星", "白云"],
    },
    constraints: {
      price: (limit) => `价格不得超过 ${limit} 元。`,
      days: (limit) => `交货不得超过 ${limit} 天。`,
      city: (city) => `不要从${city}订货。`,
      material: (material) => `桌子不能用${material}。`,
      carrier: (carrier) => `不用${carrier}物流，因为它上次丢了货。`,
    },
    asides: [
      "旧桌子会送给学校。",
      "办公室春天刷过墙。",
      "椅子已经到了。",
      "桌子是设计组要的。",
      "电梯上周修好了。",
      "新楼层有厨房。",
    ],
    offer: ({ code, price, days, city, material, carrier }) =>
      `${code}：${price} 元，${days} 天，${city}，${material}，${carrier}物流`,
    labels: { received: "收到的交接：", notes: "新记录：", reply: "回复：", offers: "报价：" },
    role: "你是接力中的一个智能体。只有最后一个能看到报价并做选择。不要选择，不要编造。",
    write: {
      narrative:
        "给下一个智能体写交接，它看不到别的内容。保留你知道的每条要求及其名称和数字。写一段话，最多 100 字。",
      trace: "下一个智能体能看到以上全部内容。用一句短话说明新记录有什么要求。",
      packet:
        "给下一个智能体写交接。保留新记录中的每条要求及其名称和数字。用 Markdown 写，最多 100 字，只用这四个标题：“## 结论”“## 约束”“## 已排除”“## 待验证”。每个标题下写简短的列表，或写“无”。",
    },
    repair: "检查未通过。请改正以下错误，重写整份交接：",
    choose: "哪一份报价满足全部要求？只回复它的编号。",
  },
};
