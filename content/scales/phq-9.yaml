# The stem, options and items are a standard text: do not reword them. The Chinese is the wording on which
# public copies agree, so compare it with the official form before you rely on it.
id: phq-9
title: { zh-CN: PHQ-9 情绪自评, en: PHQ-9 mood questionnaire }
credit: Robert L. Spitzer, Janet B. W. Williams, Kurt Kroenke and colleagues. Free to reproduce.
intro:
  zh-CN: 好，一共 9 题，两三分钟，问的是最近两周。凭第一感觉选就好，随时可以暂停。
  en: There are 9 questions about the last two weeks, and they take two or three minutes. Go with your first feeling, and pause whenever you like.
stem:
  zh-CN: 在过去的两周内，以下情况烦扰你有多频繁？
  en: Over the last 2 weeks, how often have you been bothered by any of the following problems?
options:
  - { score: 0, label: { zh-CN: 完全不会, en: Not at all }, means: not_at_all, code: LA6568-5 }
  - { score: 1, label: { zh-CN: 好几天, en: Several days }, means: several_days, code: LA6569-3 }
  - score: 2
    label: { zh-CN: 一半以上的天数, en: More than half the days }
    means: most_days
    code: LA6570-1
  - { score: 3, label: { zh-CN: 几乎每天, en: Nearly every day }, means: nearly_every_day, code: LA6571-9 }
items:
  - text: { zh-CN: 做事时提不起劲或没有兴趣, en: Little interest or pleasure in doing things }
    code: 44250-9
  - text: { zh-CN: 感到心情低落、沮丧或绝望, en: "Feeling down, depressed, or hopeless" }
    code: 44255-8
  - text: { zh-CN: 入睡困难、睡不安稳或睡眠过多, en: "Trouble falling or staying asleep, or sleeping too much" }
    code: 44259-0
  - text: { zh-CN: 感觉疲倦或没有活力, en: Feeling tired or having little energy }
    code: 44254-1
  - text: { zh-CN: 食欲不振或吃太多, en: Poor appetite or overeating }
    code: 44251-7
  - text:
      zh-CN: 觉得自己很糟，或觉得自己很失败，或让自己或家人失望
      en: Feeling bad about yourself — or that you are a failure or have let yourself or your family down
    code: 44258-2
  - text:
      zh-CN: 对事物专注有困难，例如阅读报纸或看电视时
      en: Trouble concentrating on things, such as reading the newspaper or watching television
    code: 44252-5
  - text:
      zh-CN: 动作或说话速度缓慢到别人已经觉察？或正好相反，烦躁或坐立不安、动来动去的情况更胜于平常
      en: Moving or speaking so slowly that other people could have noticed? Or the opposite — being so fidgety or restless that you have been moving around a lot more than usual
    code: 44253-3
  - text:
      zh-CN: 有不如死掉或用某种方式伤害自己的念头
      en: Thoughts that you would be better off dead or of hurting yourself in some way
    code: 44260-8
    alert: { from: 1, kind: death_wish }
gate: { items: 2, from: 2 }
maxSkipped: 2
reliableChange: 6
codes: { panel: 44249-1, total: 44261-6 }
bands:
  - id: minimal
    from: 0
    to: 4
    say:
      zh-CN: 从回答看，这两周情绪上的困扰不多。不过分数量不出所有的事，心里有什么，还是可以说。
      en: Your answers show few troubles with mood in these two weeks. A score can't capture everything, though, so do say if something is on your mind.
  - id: mild
    from: 5
    to: 9
    level: L1
    say:
      zh-CN: 这个分数在轻度范围，说明这两周你有一些不好受。规律作息、出门走走、找人聊聊，常常会有帮助。
      en: That's in the mild range, so these two weeks have had their hard parts. A steady routine, getting outside and talking to someone often help.
  - id: moderate
    from: 10
    to: 14
    level: L1
    daytimeList: true
    say:
      zh-CN: 这个分数在中度范围，看得出这两周你过得不轻松。建议找咨询师或医生聊一聊，不必自己硬扛。
      en: That's in the moderate range, and these two weeks clearly haven't been easy. I'd suggest talking to a counsellor or a doctor. You needn't manage it alone.
  - id: moderately_severe
    from: 15
    to: 19
    level: L1
    daytimeList: true
    say:
      zh-CN: 这个分数比较高，你承受的已经不少了。建议这一两周内去看医生或咨询师，这样的状态是可以得到帮助的。
      en: That's a fairly high score, and you're carrying a lot. Please see a doctor or a counsellor in the next week or two. There is real help for this.
  - id: severe
    from: 20
    to: 27
    level: L2
    say:
      zh-CN: 这个分数很高，这两周你一定非常辛苦。请尽快去精神科或心理科看医生，可以的话，找个信任的人陪你去。
      en: That's a high score, and these two weeks must have been very hard. Please see a doctor as soon as you can, and take someone you trust if possible.
