#include "screens/battle/skill_wording.h"

#include "screens/common/phrases.h"

#define CHANCE SPAN_BOLD "%d%%" SPAN_END

enum {
    LISTENERS_NAMED = 3
};

void talent_describe(const Creature *creature, const Talent *talent, char *text, size_t size)
{
    static const char *const USES[SKILL_COUNT] = {
        [SKILL_PRAYING] = "Regain grace",
        [SKILL_JUMPING] = "Clear a creature, trap or water, with no free attack",
        [SKILL_HIDE] = "Go unseen, and backstab with the next blow",
        [SKILL_STEALING] = "Take an item or coins from an adjacent foe",
        [SKILL_SINGING] = "Pacify foes until they are hurt",
        [SKILL_ORATORY] = "Win over a pacified or badly hurt foe",
        [SKILL_MEDITATION] = "Regain mana, then hit points",
        [SKILL_FIND_TRAPS] = "Look for traps in sight",
        [SKILL_REMOVE_TRAPS] = "Make an adjacent found trap safe",
    };
    const int left = talent_uses_left(creature, talent);
    text_copy(text, size, USES[talent->skill]);
    if (talent->range > 1 && talent->skill != SKILL_JUMPING) {
        text_append(text, size, ", within %d squares", talent->range);
    }
    text_append(text, size, ". %s",
                skill_ends_turn(talent->skill) ? "Takes the turn." : "The turn goes on.");
    if (left != UNLIMITED) {
        text_append(text, size, " %d left.", left);
    }
}

static void describe_theft(const Battle *battle, const FeatForecast *odds, char *text, size_t size)
{
    const CreatureId victim = odds->foes[0].who;
    text_format(text, size, CHANCE " to take ", odds->chance);
    if (odds->set != NONE) {
        text_append(text, size, "%s", battle->creatures[victim].profile->sets[odds->set].name);
    } else if (odds->item == NONE) {
        text_append(text, size, "%d gold", odds->coins);
    } else {
        text_append(text, size, "%s",
                    battle->creatures[victim].profile->abilities[odds->item].item);
    }
    text_append(text, size, " from %s", phrase_name(battle, victim).text);
}

static void describe_listeners(const Battle *battle, const FeatForecast *odds, char *text,
                               size_t size)
{
    text[0] = '\0';
    for (int i = 0; i < int_min(odds->foe_count, LISTENERS_NAMED); i++) {
        text_append(text, size, "%s%s " CHANCE, i > 0 ? ", " : "",
                    phrase_name(battle, odds->foes[i].who).text, odds->foes[i].chance);
    }
    if (odds->foe_count > LISTENERS_NAMED) {
        text_append(text, size, " and %d more", odds->foe_count - LISTENERS_NAMED);
    }
}

static void describe_gains(const FeatForecast *odds, char *text, size_t size)
{
    static const char *const POOLS[] = {"mana", "grace", "hp"};
    const int gains[] = {odds->mana, odds->grace, odds->hp};
    text[0] = '\0';
    for (int i = 0; i < COUNT_OF(gains); i++) {
        if (gains[i] > 0) {
            text_join(text, size, ", ", "");
            text_append(text, size, SPAN_BOLD "+%d" SPAN_END " %s", gains[i], POOLS[i]);
        }
    }
}

void feat_describe(const Battle *battle, Feat feat, char *text, size_t size)
{
    const FeatForecast odds = feat_forecast(battle, feat);
    switch (feat.skill) {
    case SKILL_JUMPING:
        text_format(text, size, "Leap " SPAN_BOLD "%s" SPAN_END " of %s",
                    phrase_halves(odds.cost).text,
                    phrase_halves(battle->creatures[feat.who].move_left).text);
        break;
    case SKILL_HIDE:
        text_format(text, size, CHANCE " to hide", odds.chance);
        break;
    case SKILL_STEALING:
        describe_theft(battle, &odds, text, size);
        break;
    case SKILL_SINGING:
        describe_listeners(battle, &odds, text, size);
        break;
    case SKILL_ORATORY:
        text_format(text, size, CHANCE " to win over %s", odds.chance,
                    phrase_name(battle, odds.foes[0].who).text);
        break;
    case SKILL_FIND_TRAPS:
        text_format(text, size, CHANCE " for each trap of the hero’s own level", odds.chance);
        break;
    case SKILL_REMOVE_TRAPS:
        text_format(text, size, "%s: " CHANCE " to remove, %d%% to set off",
                    map_trap_kind(&battle->setup->map, odds.trap)->name, odds.chance, odds.mishap);
        break;
    default:
        describe_gains(&odds, text, size);
    }
}
