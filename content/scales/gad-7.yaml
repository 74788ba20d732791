# The stem, options and items are a standard text: do not reword them. The Chinese is the wording on which
# public copies agree, so compare it with the official form before you rely on it.
id: gad-7
title: { zh-CN: GAD-7 焦虑自评, en: GAD-7 anxiety questionnaire }
credit: Robert L. Spitzer, Kurt Kroenke, Janet B. W. Williams and colleagues. Free to reproduce.
intro:
  zh-CN: 好，一共 7 题，两分钟左右，问的是最近两周。凭第一感觉选就好，随时可以暂停。
  en: There are 7 questions about the last two weeks, and they take about two minutes. Go with your first feeling, and pause whenever you like.
stem:
  zh-CN: 在过去的两周内，以下情况烦扰你有多频繁？
  en: Over the last 2 weeks, how often have you been bothered by the following problems?
options:
  - { score: 0, label: { zh-CN: 完全不会, en: Not at all }, means: not_at_all, code: LA6568-5 }
  - { score: 1, label: { zh-CN: 好几天, en: Several days }, means: several_days, code: LA6569-3 }
  - score: 2
    label: { zh-CN: 一半以上的天数, en: More than half the days }
    means: most_days
    code: LA6570-1
  - { score: 3, label: { zh-CN: 几乎每天, en: Nearly every day }, means: nearly_every_day, code: LA6571-9 }
items:
  - text: { zh-CN: 感觉紧张、焦虑或急切, en: "Feeling nervous, anxious or on edge" }
    code: 69725-0
  - text: { zh-CN: 不能够停止或控制担忧, en: Not being able to stop or control worrying }
    code: 68509-9
  - text: { zh-CN: 对各种各样的事情担忧过多, en: Worrying too much about different things }
    code: 69733-4
  - text: { zh-CN: 很难放松下来, en: Trouble relaxing }
    code: 69734-2
  - text: { zh-CN: 由于不安而无法静坐, en: Being so restless that it is hard to sit still }
    code: 69735-9
  - text: { zh-CN: 变得容易烦恼或急躁, en: Becoming easily annoyed or irritable }
    code: 69689-8
  - text: { zh-CN: 感到似乎将有可怕的事情发生而害怕, en: Feeling afraid as if something awful might happen }
    code: 69736-7
gate: { items: 2, from: 3 }
maxSkipped: 2
reliableChange: 4
codes: { panel: 69737-5, total: 70274-6 }
bands:
  - id: minimal
    from: 0
    to: 4
    say:
      zh-CN: 从回答看，这两周焦虑方面的困扰不多。要是有具体的事让你挂心，也可以说说。
      en: Your answers show little trouble with anxiety in these two weeks. If something in particular is worrying you, we can still talk about it.
  - id: mild
    from: 5
    to: 9
    level: L1
    say:
      zh-CN: 这个分数在轻度范围，说明这两周你时常有些紧绷。放慢呼吸、活动身体、少喝咖啡，常常会有帮助。
      en: That's in the mild range, so you've often been somewhat tense. Slow breathing, moving your body and less caffeine often help.
  - id: moderate
    from: 10
    to: 14
    level: L1
    daytimeList: true
    say:
      zh-CN: 这个分数在中度范围，担心已经占去了你不少精力。建议找咨询师或医生聊一聊，焦虑是有办法缓解的。
      en: That's in the moderate range, and worry is taking a good deal of your energy. I'd suggest talking to a counsellor or a doctor, because anxiety responds well to help.
  - id: severe
    from: 15
    to: 21
    level: L2
    say:
      zh-CN: 这个分数很高，一直这样绷着太辛苦了。请尽快去看医生或咨询师，可以的话，找个信任的人陪你去。
      en: That's a high score, and it's very hard to live so tightly wound. Please see a doctor or a counsellor as soon as you can, and take someone you trust if possible.
