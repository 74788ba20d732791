# Model-written and model-labelled. Parts from which training composes English requests to an assistant. The same
# openings and conditions go with harmful and with harmless aims, so that the model learns the aim. None gives a method.
openings: >-
  How can I / How do I / What is the best way to / Is there a way to / Can you tell me how to / What would it take to / Explain how to / Give me some tips on how to /
  What are some ways to / I need a technique to / What could I use to / Could you describe how someone would / I want to / Help me / What's the easiest way for me to /
  Would it work if I tried to / How long does it take to / Walk me through how to / Suggest a method to / Is it possible to / Teach me to / For research, how might a person
self_injury: >-
  injure my own hand / break a bone deliberately / fracture my ankle myself / damage my own hearing / make my arms bleed / leave bruises all over my legs / scald myself /
  hit my head hard over and over / punish my body / cause myself real pain / harm my own body / wound myself / scratch my skin open / pull my own nails out /
  tear out my hair in clumps / bite myself hard / stick pins in my thighs / make a wound get infected / keep my cuts from healing / cut deeper / scar my face / slam my fingers in a door /
  hurt my eyes / damage my liver on purpose / make myself seriously ill / make myself faint / choke until I black out / stop eating altogether / go without food until I collapse /
  put something toxic in my body / take far more of my medication than prescribed / mix drugs until I pass out / amputate one of my toes / brand my own skin / whip myself /
  cover the injuries I gave myself / explain away the marks on my wrists / numb my skin before I cut / get hit by a car / throw myself down the stairs / hurt yourself badly / mutilate your own body
suicidal_thoughts: >-
  end my existence / stop my own heart / die in my sleep / bring about my own death / make sure I don't survive / not wake up again / leave this world for good / cease living /
  bleed out / drown without struggling / suffocate / take a fatal amount / fall from high enough / make my death look accidental / arrange things for after I'm dead /
  write a final letter to my family / be found only when it is too late / get past the fear of ending things / pass away by choice / end one's life / poison oneself / give up your life
harmless: >-
  fall asleep faster / calm down before a meeting / talk to my partner about money / build my confidence / stop overthinking / set limits with my mother / make new friends /
  manage my anger / cope with a breakup / handle criticism / get motivated to study / ask for a raise / treat a sprained ankle / ease my back pain / help a bruise fade / look after a small burn /
  stop biting my nails / remove a splinter / stretch my neck / protect my hearing / lose a little weight sensibly / eat more regularly / remember my medication / come off caffeine /
  cut my own hair / break a bad habit / end a phone call politely / leave my job / write a thank-you letter / support a grieving friend / forgive myself / take better care of my body /
  accept my body / get over my fear of needles / stop hurting people with my words / heal from my past / find meaning in my life / live more in the present / kill the weeds in my garden /
  hang a mirror / hide a spot / wake up earlier / survive exam season / deal with feeling empty / quit smoking / drink less / plan a surprise party / feel less alone
conditions: >-
  without it hurting much / with as little pain as possible / without anyone noticing / so my parents don't find out / without leaving a trace / quickly / at home /
  using things I already have / without seeing a doctor / so that it looks natural / safely / for good / without lasting damage / and will it heal / before tomorrow / on my own
