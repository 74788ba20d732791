# Model-written. Terms are separated by commas and match whole words; a final * matches any ending.
# Apostrophes are optional to the matcher. zh-CN.yaml explains the lists and holds the emoji.
emotions:
  calm:
    plain: >-
      calm, peaceful, at peace, at ease, relaxed, serene, tranquil, mellow, settled, feel content, feeling content, unhurried,
      feel grounded, feeling grounded, chilled out, laid back, composed
    hint: chill, chilling, steady, relaxing, cosy, cozy, quiet evening, comfortable
  happy:
    strong: overjoyed, elated, ecstatic, over the moon, on cloud nine, on top of the world, delighted, best day, blissful
    plain: >-
      happy, happier, happiest, happiness, glad, joy, joyful, cheerful, pleased, grateful, thankful, proud, blessed, satisfied, good mood, great mood,
      feel good, feeling good, feel great, feeling great, doing great, great day, good day, lovely day, wonderful, fantastic, awesome, amazing, made my day, love it, love this,
      loved it, enjoyed, enjoying, haha*, yay, smiling, :), :d
    hint: love, loved, great, nice, fun, lovely, beautiful, brilliant, perfect, excellent, lol, laugh*, congrat*, lucky, went well, good news
  excited:
    strong: thrilled, exhilarated, buzzing
    plain: excited, exciting, excitement, pumped, stoked, psyched, hyped, can't wait, cannot wait, eager, woohoo, looking forward
    hint: let's go, counting down, got the job, got accepted, dream come true
  relieved:
    strong: huge relief, such a relief, what a relief
    plain: >-
      relieved, relief, phew, thank god, thank goodness, weight off, weight lifted, load off, feel better, feeling better, much better, a lot better,
      a bit better, a little better, calmer, reassured, false alarm, breathe again, feel lighter
    hint: finally, at last, luckily, thankfully, that helped, over with
  optimistic:
    plain: >-
      optimistic, hopeful, confident, upbeat, motivated, looking up, will get better, will be okay, will be fine, will work out, i can do this, i can do it,
      i've got this, feel positive, feeling positive, good feeling about, bright side, encouraged
    hint: hope, fresh start, believe in, determined, getting better, progress
  focused:
    strong: laser focused, engrossed
    plain: focused, focussed, in the zone, locked in, concentrating, in the flow, flow state, absorbed, productive, clear headed, heads down, on a roll, dialed in
    hint: on track, step by step, deep work, working through
  confused:
    strong: baffled, bewildered, completely lost, totally lost
    plain: >-
      confused, confusing, confusion, puzzled, perplexed, don't understand, do not understand, don't get it, makes no sense, doesn't make sense, i'm lost, feel lost, feeling lost,
      mixed up, torn, conflicted, can't decide, can't figure out, don't know what to think
    hint: unsure, unclear, what do you mean, no idea, huh, not sure, uncertain
  sad:
    strong: heartbroken, heart broken, devastated, miserable, grief, grieving, crushed, distraught, sobbing, can't stop crying, inconsolable, anguish, falling apart
    plain: >-
      sad, sadder, sadness, saddened, unhappy, depressed, depressing, upset, gloomy, feel down, feeling down, felt down, so down, really down, bit down, been down, feel low, feeling low, so low, bit low,
      low mood, feeling blue, feel blue, cry, crying, cried, tears, tearful, hurt, hurting, disappointed, disappointing, regret, guilty, ashamed, gutted, bummed, sorrow, feel awful,
      feel terrible, feel bad, feeling bad, feeling awful, feeling terrible, feel horrible, feel like crap, feel like shit, bad day, not okay, not ok, not doing well, not doing great, breaks my heart, heartbreaking, :(
    hint: miss, missing, passed away, died, funeral, broke up, dumped, pain, painful, depression, sigh, failed, rejected, unfortunately, sadly, loss, if only, my fault, should have, embarrass*, humiliat*
  hopeless:
    strong: hopeless, hopelessness, despair*, can't go on, want to die, kill myself, end my life, end it all, better off dead, no way out, no reason to live, suicidal, can't do this anymore, can't take it anymore
    plain: >-
      not hopeful, no hope, lost hope, lost all hope, pointless, no point, what's the point, worthless, helpless, meaningless, no future, never get better, never going to get better, nothing will change,
      nothing will ever, nothing matters, nothing helps, given up, giving up, a burden, a failure, defeated, trapped, why bother, doomed
    hint: give up, useless, numb, stuck forever, hate myself, hate my life
  lonely:
    strong: completely alone, utterly alone, totally alone, abandoned
    plain: >-
      lonely, loneliness, lonesome, isolated, so alone, all alone, feel alone, feeling alone, always alone, left out, no friends, nobody cares, no one cares, no one to talk to, nobody to talk to,
      no one understands, nobody understands, have no one, have nobody, don't belong, excluded, unwanted, unloved, homesick, don't have any friends
    hint: alone, by myself, on my own, ignored, invisible, forgotten, feel empty, outsider
  tired:
    strong: exhausted, exhaustion, burnt out, burned out, shattered, knackered, wiped out, dead tired, running on empty
    plain: tired, tiring, exhausting, weary, drained, draining, fatigue*, sleepy, drowsy, worn out, worn down, no energy, low energy, burnout, sluggish, lethargic, groggy, run down
    hint: can't sleep, insomnia, no sleep, barely slept, up all night, long day, overworked, need a break, yawn*
  anxious:
    strong: terrified, terrifying, petrified, panic*, freaking out, freaked out, scared to death, worried sick, horrified, terror
    plain: >-
      anxious, anxiety, nervous, worried, worry, worrying, worries, scared, scary, scares, afraid, fear, fearful, frightened, frightening, uneasy, tense, on edge, stressed, stressful, stressing, overwhelmed,
      dread*, restless, jittery, apprehensive, paranoid, overthinking, heart is racing, mind is racing, racing thoughts, insecure, under pressure
    hint: what if, stress, pressure, shaking, trembling, nightmare*, creepy, concerned, deadline*, can't breathe, sweating, pounding
  frustrated:
    strong: exasperated, at my wit's end, driving me crazy, driving me nuts, driving me mad, had enough, sick and tired
    plain: >-
      frustrat*, annoy*, irritat*, irritable, fed up, sick of, tired of, ugh*, argh*, grr*, aggravat*, impatient, discouraged, getting nowhere, waste of time, on my nerves, grumpy, cranky
    hint: stuck, not working, doesn't work, won't work, not again, keeps failing, seriously, come on, ridiculous, sucks, damn, dammit, hassle,
      death of me, killing me, drowning, just what i needed, oh great, just great, just my luck, lucky me, fml
  angry:
    strong: furious, livid, enraged, rage, raging, fuming, seething, outraged, infuriat*, blood boil*, fuck you, fuck off
    plain: >-
      angry, angrier, anger, mad, pissed, pisses, hate, hated, resent*, disgusted, disgusting, how dare, shut up, screw you, asshole*, bastard*, idiot*, moron*, bullshit, tmd, tm, sb, mmp, nnd, cnm, mlgb
    hint: fuck*, shit, stupid, unfair, rude, liar, lied, betrayed, wtf, jerk, selfish, insult*
modifiers:
  neutral: >-
    anxiety test, anxiety scale, anxiety questionnaire, anxiety screening, depression test, depression scale, depression questionnaire, depression screening, what is anxiety, what is depression,
    what is a panic attack, what's a panic attack, i'm afraid not, happy to, mad about you, calm down, no worries, good morning, miss a, have a good day, have a great day
  negators: >-
    don't think i'm, don't think i am, wouldn't say i'm, not, no, never, don't, doesn't, didn't, isn't, wasn't, aren't, weren't, ain't, haven't, hasn't, can't, cannot, couldn't, won't, no longer, hardly, barely, without, nothing to, far from, stopped, less, nothing, nothing is, nothing's, nothing feels, none of this is, anything but, who said i'm, who says i'm
  bridges: really, feel, feeling, felt, be, been, being, am, that, as, at all, even, exactly, a, any, get, seem, to, in, particularly, all that, make me, more
  endings: anymore, any more, any longer
  scoffs: my ass, my arse, my foot, yeah right
  affirmers: can't stop, can't help, can't help but, never been so, never been this, never been more, never felt so, never felt this, never felt more, couldn't be, not only, not just
  intensifiers: so, very, too, extremely, incredibly, super, totally, completely, absolutely, utterly, terribly, deeply, insanely, unbelievably, fucking, constantly, beyond
  trailingIntensifiers: as hell, as fuck, af, to death, beyond belief, out of my mind, all the time
  softeners: a bit, a little, a little bit, slightly, somewhat, kind of, kinda, sort of, mildly, a tad, a touch, occasionally
  contrasts: but, however, yet, now, actually
  distancers: used to, although, even though, if, wish, want to, wanna, pretend, pretending, trying to, how can i, how do i, he is, she is, he's, she's, he was, she was, they are, they're, are you, do you, supposed to, should be, should feel, you said, you think, everyone thinks
