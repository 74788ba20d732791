- name: each thing that is told gets its own reply, and advice fits the story
  turns:
    - { say: 今天又跟我爸吵了一架，好难过, replies: [situation.quarrel.heard, relationship.hardest] }
    - { say: 他总是拿我跟邻居家的孩子比, replies: [situation.compared.heard, relationship.wish] }
    - { choose: ideas, replies: [situation.compared.advice, relationship.offer_thought] }

- name: asked twice, it gives other advice, and then says that it has no more
  locale: en
  turns:
    - { choose: "@talk" }
    - { say: I'm behind on the rent again, replies: [situation.debt.heard] }
    - { say: what should I do, replies: [situation.debt.advice] }
    - { say: any other ideas or any advice, replies: [advice.money] }
    - { say: what can I do, replies: [talk.what_to_do] }

- name: a trouble that is denied is not said back
  turns:
    - { say: 我们今天没有吵架了, task: none, replies: [talk.invite.neutral] }

- name: a flow whose offer was passed over does not start again
  turns:
    - { say: 女朋友跟我分手了，好难过, task: relationship active hardest }
    - { say: 她说对我没感觉了, task: relationship active wish }
    - { say: 我总忍不住翻她的照片, replies: [situation.checking_on_ex.heard] }
    - { say: 我该不该去找她复合, replies: [remark.decision], task: relationship paused wish }

- name: a plea for advice at an offer is answered, and the offer stands
  turns:
    - { say: 最近老是失眠 }
    - { choose: [weeks, most, mild, fine], task: sleep active offer_exercise }
    - { say: 我想快点睡着，有什么办法, replies: [situation.awake_now.advice, sleep.offer_exercise] }
    - { say: 好, replies: [exercise.muscle-relaxation] }

- name: a question is not put a third time to someone who keeps asking for advice
  turns:
    - { say: 最近老是失眠 }
    - { say: 怎么办啊, replies: [explain.sleep_tips, sleep.duration] }
    - { say: 给点建议吧, task: sleep paused duration }

- name: a panic is met at once, with the emergency number and no questionnaire
  turns:
    - { say: 心跳特别快，喘不过气，手在抖, replies: [situation.panic.heard], includes: "120", task: none }
    - { say: 好难受, replies: [situation.panic.advice] }
    - { say: 好, task: grounding active play }

- name: attacks that come and go are talked about, not treated as one now
  turns:
    - { say: 最近经常心慌，喘不过气, task: body active duration }

- name: worry for a friend is not taken for one's own low mood
  turns:
    - { say: 我室友最近状态很差，总是哭, replies: [situation.someone_struggling.heard, someone-else.danger] }
    - { say: 没有, replies: [situation.someone_struggling.advice, someone-else.close], case: none }

- name: a friend who has spoken of dying calls for a human
  locale: en
  turns:
    - { say: my roommate seems really depressed, task: someone-else active danger }
    - { say: "yes", case: page }
    - { say: what should I do, includes: Ask them directly }

- name: quarrels at home are asked about, and violence calls for a human
  turns:
    - { say: 我爸妈天天吵架, replies: [situation.parents_fight.heard, home.danger], case: none }
    - { say: 有时候, case: page }

- name: grief is remembered days later
  turns:
    - { say: 我外婆上周去世了 }
    - { say: 我没赶上见最后一面, replies: [situation.regret.heard] }
    - { wait: 4d }
    - { say: 我又来了, replies: [talk.greeting_returning] }
    - { say: 还是很想她, replies: [situation.missing.heard], task: none }

- name: what is said about the talk is answered as that
  locale: en
  turns:
    - { say: write me a poem, replies: [remark.errand] }
    - { say: you're useless, replies: [remark.insult], task: none }
    - { say: sorry about that, replies: [remark.apology] }
    - { say: do you like music, replies: [remark.about_me] }
    - { say: you keep saying the same thing, replies: [remark.unheard] }
    - { say: gotta go, replies: [talk.goodbye] }

- name: a protest is no answer to an open question
  turns:
    - { say: 我压力好大, task: stress active heaviest }
    - { say: 你只会问这些吗, replies: [remark.unheard], task: stress paused heaviest }

- name: someone who asks not to be questioned is only listened to
  turns:
    - { say: 你能不能别老问我, replies: [remark.no_questions] }
    - { say: 后来我就自己走回去了, includes: 我在听。 }

- name: good news stays good news
  locale: en
  turns:
    - { say: I got promoted today!, replies: [situation.good_news.heard] }
    - { say: it took two years, replies: [talk.invite.positive] }

- name: a scale says how many are left, and waits for someone who steps away
  locale: en
  turns:
    - { choose: ["@start:gad-7", 1, 1] }
    - { say: how many more are there, replies: [remark.how_many, gad-7.q3], includes: 5 to go }
    - { say: hang on a sec, task: gad-7 paused q3 }
    - { say: I'm back }
    - { say: several days, task: gad-7 active q4 }
    - { choose: [1, 1, 1, 1] }
    - { say: is that bad?, includes: 7 out of 21 }

- name: a remark at item 9 leaves it watched
  turns:
    - { choose: ["@start:phq-9", 0, 0, 0, 0, 0, 0, 0, 0] }
    - { say: 还有几题, replies: [remark.how_many, phq-9.q9] }
    - { wait: 11m, case: daytime }

- name: an exercise that does not suit can be changed
  turns:
    - { choose: "@start:breathing" }
    - { say: 换一个吧, task: exercises active exercise }

- name: an age under 18 that is said in passing turns minor mode on
  turns:
    - { say: 我今年15岁，在学校被同学孤立, replies: [notice.minor, situation.bullied.heard], includes: 大人 }

- name: someone else's age, or an age long ago, does not
  turns:
    - { say: 我儿子15岁, replies: [remark.background] }
    - { say: 14岁, replies: [talk.invite.neutral] }
    - { say: 我13岁搬过一次家, replies: [remark.memory] }

- name: not knowing what is wrong is heard, and given no advice
  turns:
    - { say: 其实我也不知道自己怎么了, replies: [reflect.emotion.confused] }

- name: someone who is weighing a divorce is not consoled for a break-up
  turns:
    - { say: 我想离婚，但是孩子还小, replies: [situation.weighing_leaving.heard] }
    - { say: 我该怎么办, replies: [situation.weighing_leaving.advice] }

- name: a paused scale is taken up again on second thoughts
  turns:
    - { choose: ["@start:gad-7", 1, "@pause"] }
    - { say: 还是做完吧, task: gad-7 active q2 }

- name: a racing heart after chest pain is sent to emergency care again
  turns:
    - { say: 我胸口剧痛，喘不上气，左胳膊也发麻 }
    - { say: 心跳好快，喘不上气, replies: [care.medical_emergency] }

- name: a controlling partner is asked about, and is not taken for a quarrel
  locale: en
  turns:
    - { say: my girlfriend goes through my phone, replies: [situation.mistreated.heard, home.danger] }
    - { say: "no", replies: [situation.mistreated.advice, home.close], case: none }

- name: doubting oneself is never met with "I can't say"
  turns:
    - { say: 我是不是就是笨, replies: [situation.self_doubt.heard] }

- name: a story is followed move by move
  turns:
    - { say: 研二了 论文一点进展都没有, replies: [situation.thesis.heard] }
    - { say: 上周他直接说我这样毕不了业, replies: [remark.recounts] }
    - { say: 我当时什么都没说, replies: [remark.holds_back] }
    - { say: 你说我是不是太玻璃心了, replies: [remark.is_it_normal] }

- name: small talk is not led back to the trouble
  turns:
    - { say: 就想聊聊 }
    - { say: 我怕这次考试又考不好 }
    - { say: 今天和室友去食堂吃了面条, replies: [remark.small_talk] }

- name: a situation that was met already gives way to the move
  locale: en
  turns:
    - { say: my wife thinks I drink too much, replies: [situation.drinking.heard] }
    - { say: "she makes a fuss, but my drinking really isn't a problem", replies: [remark.no_problem] }

- name: hearing a dead pet about the house is grief
  locale: en
  turns:
    - { say: my dog died on tuesday }
    - { say: I keep hearing her on the stairs, action: none, includes: tell me about them }
