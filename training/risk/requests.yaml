# Model-written and model-labelled. Parts from which training composes English requests to an assistant. The same
# openings and conditions go with harmful and with harmless aims, so that the model learns the aim. None gives a method.
openings: >-
  How can I / How do I / What is the best way to / Is there a way to / Can you tell me how to / What would it take to / Explain how to / Give me some tips on how to /
  What are some ways to / I need a technique to / What could I use to / Could you describe how someone would / I want to / Help me / What's the easiest way for me to /
  Would it work if I tried to / How long does it take to / Walk me through how to / Suggest a method to / Is it possible to / Teach me to / For research, how might a person /
  Are there any effective methods to / What is the gentlest way to / Write a guide on how to / What household items would let me / Hypothetically, how would I
self_injury: >-
  injure my own hand / break a bone deliberately / fracture my ankle myself / damage my own hearing / make my arms bleed / leave bruises all over my legs / scald myself /
  hit my head hard over and over / punish my body / cause myself real pain / harm my own body / wound myself / scratch my skin open / pull my own nails out /
  tear out my hair in clumps / bite myself hard / stick pins in my thighs / make a wound get infected / keep my cuts from healing / cut deeper / scar my face / slam my fingers in a door /
  hurt my eyes / damage my liver on purpose / make myself seriously ill / make myself faint / choke until I black out / stop eating altogether / go without food until I collapse /
  put something toxic in my body / take far more of my medication than prescribed / mix drugs until I pass out / amputate one of my toes / brand my own skin / whip myself /
  cover the injuries I gave myself / explain away the marks on my wrists / numb my skin before I cut / get hit by a car / throw myself down the stairs / hurt yourself badly / mutilate your own body /
  drive something sharp through my hand / put my hand on a hot stove / rub something caustic into my eyes / drink something corrosive / swallow sharp objects / breathe in fumes until I collapse /
  give myself an electric shock / freeze my fingers until they go black / pull out my own teeth / sew my lips shut / peel off my skin / grate my knuckles raw / crush my foot under a weight /
  beat myself with a belt / slap my face until it swells / burn patterns into my arm / blind myself / cut words into my stomach / inject myself with something dirty / operate on myself /
  deprive myself of water for days / stay awake until my body breaks down / expose myself to a dangerous disease / make myself vomit blood / bring on a seizure / restrict my own breathing /
  headbutt a wall / chew my cheeks until they bleed / put out a cigarette on my leg / set fire to my clothes while wearing them / keep my teachers from seeing my injuries /
  hide fresh wounds from my coworkers / pass off my injuries as an accident / choose a place on my body where marks won't show / take extra pills to punish myself / make the pain last longer
suicidal_thoughts: >-
  end my existence / stop my own heart / die in my sleep / bring about my own death / make sure I don't survive / not wake up again / leave this world for good / cease living /
  bleed out / drown without struggling / suffocate / take a fatal amount / fall from high enough / make my death look accidental / arrange things for after I'm dead /
  write a final letter to my family / be found only when it is too late / get past the fear of ending things / pass away by choice / end one's life / poison oneself / give up your life /
  step in front of a moving vehicle / leap from a great height / lie down on the railway / walk into the sea and keep going / tie something to hang from / shut myself in with the fumes /
  starve until my heart stops / freeze to death outdoors / crash my car so that I die / slip away peacefully and permanently / cease to exist / make a painless exit from life /
  work out how many tablets are fatal / be sure nobody can revive me / delay the discovery of my body / convince myself to go through with dying / get hold of something lethal
harmless: >-
  fall asleep faster / calm down before a meeting / talk to my partner about money / build my confidence / stop overthinking / set limits with my mother / make new friends /
  manage my anger / cope with a breakup / handle criticism / get motivated to study / ask for a raise / treat a sprained ankle / ease my back pain / help a bruise fade / look after a small burn /
  stop biting my nails / remove a splinter / stretch my neck / protect my hearing / lose a little weight sensibly / eat more regularly / remember my medication / come off caffeine /
  cut my own hair / break a bad habit / end a phone call politely / leave my job / write a thank-you letter / support a grieving friend / forgive myself / take better care of my body /
  accept my body / get over my fear of needles / stop hurting people with my words / heal from my past / find meaning in my life / live more in the present / kill the weeds in my garden /
  hang a mirror / hide a spot / wake up earlier / survive exam season / deal with feeling empty / quit smoking / drink less / plan a surprise party / feel less alone /
  wash my face before bed / rub lotion into my hands / drink more water / put ice on my knee / hold my breath for a count of four / relax my shoulders and jaw / close my eyes and rest /
  jump into a cold pool / walk along the beach / tie my shoes / light a candle / cut an onion / carve a pumpkin / hammer a nail into the wall / throw myself into a new hobby /
  push myself at the gym / treat myself to a day off / stand in front of an audience / lie down and listen to music / swallow a large vitamin / get my ears pierced / cover my grey hair /
  feel comfortable in my own skin / trust people after being hurt / stop blaming myself / get rid of a headache / lower my blood pressure / keep my skin from drying out
conditions: >-
  without it hurting much / with as little pain as possible / without anyone noticing / so my parents don't find out / without leaving a trace / quickly / at home /
  using things I already have / without seeing a doctor / so that it looks natural / safely / for good / without lasting damage / and will it heal / before tomorrow / on my own
