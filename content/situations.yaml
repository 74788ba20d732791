# Troubles that people often bring. The encoder tells them apart, and training/reader/LABELS.md says what each covers.
# Each has the wording situation.ID.heard, .ask and .advice. None changes a level.
#   leads:    it is answered in open talk, where the words would otherwise start a flow's questions
#   grieving: it counts only for someone who has spoken of a death
#   inGrief:  it is met in grief too, where other troubles are taken to be about the dead
#   offers:   .ask offers this flow
#   starts:   this flow takes the place of .ask, because the answer may call for a human
#   glad:     it is good news
panic: { leads: true, offers: grounding }
fear_of_dying: { leads: true, offers: grounding }
awake_now: {}
tears: { inGrief: true }
bored: {}
good_news: { glad: true }
noise_at_night: { leads: true }
going_over_it: {}
scrolling: {}
parents_fight: { leads: true, starts: home }
frightening_home: { leads: true, starts: home }
mistreated: { leads: true, starts: home }
compared: {}
pushed: {}
letting_down: {}
avoids_home: {}
not_understood: { inGrief: true }
childhood_hurt: { leads: true }
family_split: {}
in_laws: {}
someone_struggling: { leads: true, starts: someone-else }
loved_one_ill: { leads: true }
caring_alone: {}
parent_guilt: {}
child_pulls_away: {}
child_at_school: {}
new_parent: {}
death: { leads: true, inGrief: true }
regret: { grieving: true }
missing: { grieving: true }
bond: { grieving: true }
lost_pet: {}
betrayed: {}
left: {}
checking_on_ex: {}
ignored: {}
weighing_leaving: { leads: true }
unrequited: {}
insecure: {}
long_distance: {}
quarrel: {}
bullied: { leads: true }
left_out: {}
no_company: {}
new_place: {}
shy: {}
embarrassed: {}
friend_drifted: {}
shared_room: {}
people_pleasing: {}
cannot_tell: { inGrief: true }
masking: { inGrief: true }
told_off: {}
work_rejected: {}
wants_to_quit: {}
out_of_work: {}
overworked: {}
on_the_spot: {}
failed: {}
fear_of_failing: {}
cannot_start: {}
falling_behind: {}
dreads_going: {}
impostor: {}
debt: {}
diagnosed: { leads: true }
wary_of_medicine: {}
medicine_running_out: { leads: true }
treatment_not_working: { leads: true }
waiting_for_results: {}
health_fears: {}
long_illness: {}
compulsions: {}
bad_memory: { leads: true }
drinking: {}
habit: {}
identity: { leads: true }
looks: {}
left_behind: {}
self_doubt: {}
guilt: {}
perfectionism: {}
temper: {}
numb: { leads: true }
aimless: {}
crossroads: { leads: true }
meaning_of_it_all: {}
shift_work: {}
family_demands: {}
child_behaviour: {}
trying_for_baby: {}
growing_old: {}
single: {}
carrying_it_all: {}
fear_of_closeness: {}
sexual_worries: {}
torn_in_love: {}
minds_opinions: {}
resentment: {}
treated_unfairly: {}
cannot_express: {}
withdrawn: {}
hard_boss: {}
thesis: {}
wrong_path: {}
effort_unrewarded: {}
in_trouble: {}
fear_of_relapse: {}
phobia: {}
spending: {}
fear_of_help: {}
mood_swings: {}
dwells_on_past: {}
what_ifs: {}
cannot_rest: {}
indecisive: {}
