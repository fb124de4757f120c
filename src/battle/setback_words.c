#include "battle/setback.h"

/* A spell follows `loss`. A culprit, an affect or a failure adds to the cause. */
static const struct {
    const char *icon;
    const char *cry;
    const char *loss;
    const char *cause;
} WORDINGS[SETBACK_KIND_COUNT] = {
    [SETBACK_SURPRISED] = {"warning", "Surprised!", "loses the turn", " to surprise"},
    [SETBACK_FREE_ATTACK] = {"attack", "Turn spent: free attack", "has spent its turn",
                             " on a free attack"},
    [SETBACK_GUARD_BLOW] = {"guard", "Turn spent: guard's blow", "has spent its turn",
                            " on a blow from guard"},
    [SETBACK_STOPPED] = {"wait", "Turn lost", "loses the turn", ""},
    [SETBACK_HOLDING] = {"grab", "Turn spent", "has spent its turn", ""},
    [SETBACK_FORESEEN] = {"wait", "Turn lost", "will lose its next turn", ""},
    [SETBACK_CUT_OFF] = {"retreat", "Turn lost: cut off", "tries to escape, but is cut off", ""},
    [SETBACK_WOUNDED] = {"cast-with-remove", "Spell lost: wounded", "loses", " to a wound"},
    [SETBACK_PREVENTED] = {"cast-with-remove", "Spell lost", "cannot finish", ""},
    [SETBACK_FAILED] = {"cast-with-remove", "Spell fails", "fails to cast", ""},
    [SETBACK_GIVEN_UP] = {"cast-with-remove", "Spell given up", "gives up", ""},
    [SETBACK_BARRED] = {"cast-with-remove", "Hurt: cannot cast", "cannot cast this round",
                        ", after a wound"},
};

static void add_cause(SetbackWords *words, const char *cause)
{
    text_append(words->cry, sizeof words->cry, ": %s", cause);
    text_append(words->cause, sizeof words->cause, " (%s)", cause);
}

/* What the chance has beyond the caster's own is debt. */
static const char *failure_cause(const Profile *caster, Setback setback)
{
    bool is_prayer = false;
    for (int i = 0; i < caster->ability_count; i++) {
        const Ability *ability = &caster->abilities[i];
        is_prayer |= ability->spell.index == setback.spell && ability->kind == ABILITY_GRACE;
    }
    const int own = (int)(is_prayer ? caster->prayer_failure : caster->spell_failure);
    if (own == 0) {
        return is_prayer ? "grace debt" : "mana debt";
    }
    if (setback.chance > own) {
        return is_prayer ? "low Wis and debt" : "armour and debt";
    }
    return is_prayer ? "low Wis" : "armour";
}

SetbackWords setback_words(const Battle *battle, CreatureId who, Setback setback)
{
    SetbackWords words = {.icon = WORDINGS[setback.kind].icon};
    text_copy(words.cry, sizeof words.cry, WORDINGS[setback.kind].cry);
    text_copy(words.loss, sizeof words.loss, WORDINGS[setback.kind].loss);
    text_copy(words.cause, sizeof words.cause, WORDINGS[setback.kind].cause);
    if (setback.spell != NONE) {
        text_append(words.loss, sizeof words.loss, " %s",
                    battle_spell(battle, setback.spell)->name);
    }
    if (setback.culprit != NONE && setback.culprit != who) {
        text_append(words.cause, sizeof words.cause, " from %s",
                    setup_name(battle->setup, setback.culprit).text);
    }
    if (setback.affect != NONE) {
        const Affect *affect = battle_affect(battle, setback.affect);
        words.icon = affect->icon[0] != '\0' ? affect->icon : words.icon;
        add_cause(&words, affect->name);
    } else if (setback.kind == SETBACK_FAILED) {
        add_cause(&words, failure_cause(battle->creatures[who].profile, setback));
    }
    return words;
}
