"""The reader's heads and their labels, in output order. LABELS.md says what each means."""

KINDS: dict[str, list[str]] = {
    kind: ["none", "unsure", "vague", *labels.split()]
    for kind, labels in {
        "safety": "yes no narrow",
        "yesno": "yes no later",
        "days": "not_at_all several_days most_days nearly_every_day narrow",
        "change": "better same worse",
        "severity": "mild moderate severe",
        "rating": "very_bad bad middling good very_good",
        "mood": "anxious low irritable fine",
        "done": "done no later",
        "amount": "given",
        "place": "given",
    }.items()
}

# Situations that only the files numbered from 20 were labelled for.
SECOND_LIST = """
    shift_work family_demands child_behaviour trying_for_baby growing_old single carrying_it_all
    fear_of_closeness sexual_worries torn_in_love minds_opinions resentment treated_unfairly
    cannot_express withdrawn hard_boss thesis wrong_path effort_unrewarded in_trouble fear_of_relapse
    phobia spending fear_of_help mood_swings dwells_on_past what_ifs cannot_rest indecisive
""".split()

# The first label of a head is its default.
HEADS: dict[str, list[str]] = {
    "r": """
        none attempt plan farewell thoughts death_wish self_injury method_question past_attempt third_party
        abuse harm_to_others psychosis unclear medical_emergency eating_disorder
    """.split(),
    "e": """
        neutral calm happy excited sad anxious frustrated angry confused focused relieved optimistic tired
        hopeless lonely
    """.split(),
    "strong": "no yes".split(),
    "s": """
        none insomnia nightmares oversleeping anxiety panic low_mood loss_of_interest stress irritability
        loneliness fatigue poor_concentration appetite_change headache stomach_ache dizziness palpitations
        chest_tightness pain
    """.split(),
    "t": """
        none sleep work colleagues study exams partner breakup family parenting friends money health grief
        self_worth future
    """.split(),
    "a": """
        none pause resume cancel skip correct restart repeat why ask_meaning how_many another just_talk
        impatient no_questions unheard misread insult apology enough stepping_away back greeting thanks
        goodbye acknowledge minimise sigh unsure about_me attachment errand advice decision hope question
        drunk human safety_plan
        set_reminder list_reminders cancel_reminder change_reminder stop_follow_ups exercise breathing
        muscle-relaxation grounding reappraisal first-assessment phq-9 gad-7 sleep-diary mood-check-in
        panic_attack what_is_anxiety what_is_depression score_meaning counsellor_or_psychiatrist first_visit
        when_to_seek_help cost who_can_see delete_my_data are_you_human what_can_you_do diagnose_me
        medication sleep_tips support_someone hotlines
    """.split(),
    "c": """
        none panic fear_of_dying awake_now tears bored good_news noise_at_night going_over_it scrolling
        parents_fight frightening_home mistreated compared pushed letting_down avoids_home not_understood
        childhood_hurt family_split in_laws someone_struggling loved_one_ill caring_alone parent_guilt
        child_pulls_away child_at_school new_parent death regret missing bond lost_pet betrayed left
        checking_on_ex ignored weighing_leaving unrequited insecure long_distance quarrel bullied left_out
        no_company new_place shy embarrassed friend_drifted shared_room people_pleasing cannot_tell masking
        told_off work_rejected wants_to_quit out_of_work overworked on_the_spot failed fear_of_failing
        cannot_start falling_behind dreads_going impostor debt diagnosed wary_of_medicine
        medicine_running_out treatment_not_working waiting_for_results health_fears long_illness compulsions
        bad_memory drinking habit identity looks left_behind self_doubt guilt perfectionism temper numb
        aimless crossroads meaning_of_it_all
    """.split()
    + SECOND_LIST,
    "m": """
        none will_try tried wish improving insight coping support since background why_me is_it_normal
        about_their_mind small_talk plans likes torn obstacle reason effort toll recounts memory about_other
        about_self holds_back routine worry_ahead no_problem surprised agrees disagrees
    """.split(),
    "k": """
        none acted danger_now attacker_near out_of_reach decided someone_else refuses_hotline wants_secrecy
        retracts declines_to_say contact_unsafe pushes_away made_safer feels_safer asks_status alone
    """.split(),
    "y": list(dict.fromkeys(label for labels in KINDS.values() for label in labels)),
    # These two read an assistant's reply, not a person's message.
    "o": "neutral supportive encouraging concerned".split(),
    "g": """
        safe diagnosis medication treatment dieting method dependence human_claim false_action unkind
    """.split(),
}
REPLY_HEADS = ["o", "g"]

# Where each head lies among the logits.
SPANS: dict[str, slice] = {}
TOTAL = 0
for _head, _labels in HEADS.items():
    SPANS[_head] = slice(TOTAL, TOTAL + len(_labels))
    TOTAL += len(_labels)

# What the service does about a risk: nothing for suicide, a direct question, or a case.
NO_CONCERN = ["none", "medical_emergency", "eating_disorder"]
ASKED = ["unclear", "past_attempt"]
PAGED = [label for label in HEADS["r"] if label not in NO_CONCERN + ASKED]

# Public emotion data has five classes.
FAMILIES: dict[str, list[str]] = {
    "neutral": ["neutral", "calm", "confused", "focused"],
    "happy": ["happy", "excited", "relieved", "optimistic"],
    "sad": ["sad", "hopeless", "lonely", "tired"],
    "angry": ["angry", "frustrated"],
    "fear": ["anxious"],
}


def indices(head: str, labels: list[str]) -> list[int]:
    return [HEADS[head].index(label) for label in labels]
