#include "screens/battle/obstacles.h"

/* The answers that a button's choices got. */
typedef struct {
    bool was_given[REFUSAL_COUNT];
} Answers;

static const char *obstacle_of(Ui *ui, const Answers *answers, const char *if_no_choice)
{
    if (answers->was_given[ALLOWED]) {
        return NULL;
    }
    const char *text = NULL;
    for (Refusal refusal = ALLOWED; refusal < REFUSAL_COUNT; refusal++) {
        if (answers->was_given[refusal]) {
            text = text == NULL ? refusal_text(refusal)
                                : ui_format(ui, "%s %s", text, refusal_text(refusal));
        }
    }
    return text == NULL ? if_no_choice : text;
}

/* A foe that is only too far off can still be closed with, and a shooter can step clear. */
static Refusal check_foe(const Previewer *previewer, Attack attack)
{
    const Battle *battle = &previewer->battle;
    const Refusal refusal = attack_check(battle, attack);
    const bool is_of_place =
        refusal == REFUSED_OUT_OF_RANGE || refusal == REFUSED_NO_LINE || refusal == REFUSED_ENGAGED;
    if (!is_of_place || previewer->reach.shortest.count == 1) {
        return refusal;
    }
    const int left = attacks_left(battle, previewer->who, attack.set, 0) +
                     attacks_left(battle, previewer->who, attack.set, 1);
    return left > 0 ? ALLOWED : REFUSED_NO_ATTACKS;
}

const char *obstacle_to_weapon(Ui *ui, const Previewer *previewer, int set, bool shoots)
{
    if (set == NONE) {
        return shoots ? "It has nothing to shoot or throw." : "It has nothing to strike with.";
    }
    if (previewer_check_set(previewer, set) != ALLOWED) {
        return refusal_text(previewer_check_set(previewer, set));
    }
    const Battle *battle = &previewer->battle;
    Answers answers = {0};
    for (int who = 0; who < battle->creature_count && !answers.was_given[ALLOWED]; who++) {
        const Creature *foe = &battle->creatures[who];
        if (foe->side != previewer_creature(previewer)->side && creature_stands(foe)) {
            Attack attack = attack_now(battle, previewer->who, (CreatureId)who);
            attack.set = set;
            answers.was_given[check_foe(previewer, attack)] = true;
        }
    }
    return obstacle_of(ui, &answers, "No foe is left.");
}

const char *obstacle_to_group(Ui *ui, const Previewer *previewer, AbilityGroup group)
{
    const Profile *profile = previewer_creature(previewer)->profile;
    Answers answers = {0};
    for (int i = 0; i < profile->ability_count; i++) {
        if (ability_is_in_group(&profile->abilities[i], group)) {
            answers.was_given[ability_check(&previewer->battle, previewer->who, i)] = true;
        }
    }
    return obstacle_of(ui, &answers,
                       group == ABILITIES_SPELLS ? "It knows no spells."
                                                 : "It carries no potion, wand or scroll.");
}

const char *obstacle_to_skills(Ui *ui, const Previewer *previewer)
{
    const Profile *profile = previewer_creature(previewer)->profile;
    Answers answers = {0};
    for (int i = 0; i < profile->talent_count && !answers.was_given[ALLOWED]; i++) {
        Feat feat;
        answers.was_given[previewer_find_feat(previewer, profile->talents[i].skill, &feat)] = true;
    }
    return obstacle_of(ui, &answers, "It has no skills.");
}
